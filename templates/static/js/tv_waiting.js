import { roam } from "./roaming.js";
import { stayAwake } from "./stay_awake.js";

stayAwake();
roam(null, () => true);
