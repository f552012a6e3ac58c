import { inPlay } from "../feature.js";

/** @type {import("../feature.js").Manifest} */
export default {
  load: () => import("./index.js"),
  words: ["workbench"],
  routes: ["what-if", "chain", "label"],
  commands: {
    "what-if": { menus: { ask: 30 }, when: inPlay, key: "i" },
    chain: { route: "chain", menus: { check: 40 }, when: inPlay },
    aids: { menus: { grid: 25 }, when: inPlay, key: "a" },
    "paste-chain": {},
    "post-chain": {},
  },
  tools: [{ id: "draw", label: "tool-draw" }],
};
