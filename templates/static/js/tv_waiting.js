import { roam } from "./roaming.js";

roam(null, () => true);
