import { inPlay } from "../feature.js";

/** @type {import("../feature.js").Manifest} */
export default {
  load: () => import("./index.js"),
  words: ["path"],
  routes: ["path", "available"],
  commands: {
    available: { menus: { ask: 50 }, key: "l" },
    path: { menus: { ask: 60 } },
    basics: { menus: { grid: 22 }, when: inPlay, key: "b" },
    "path-step": {},
  },
};
