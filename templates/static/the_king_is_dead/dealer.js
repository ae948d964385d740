// The set-up dealer's page.

import { byId, fill, html } from "../js/dom.js";
import { britain } from "./map.js";
import { crowd, titled } from "./pieces.js";

const [art, dealt] = ["art", "dealt"].map((name) => JSON.parse(byId("dealer").dataset[name]));
const row = (words, counts) => html("li", html("b", words), crowd(counts, art));

fill(byId("dealt-map"), britain({ ...dealt, discs: [], pinned: [] }, art));
fill(
  byId("dealt-regions"),
  dealt.order.map((region, place) => row(`${place + 1}. ${titled(region)}`, dealt.followers[region])),
);
fill(
  byId("dealt-courts"),
  dealt.courts.map((court, index) => row(`Seat ${index + 1}`, court)),
);
