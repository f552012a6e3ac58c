/** @type {import("../feature.js").Manifest} */
export default {
  load: () => import("./index.js"),
  words: ["path"],
  routes: ["path", "available"],
  commands: {
    available: { menus: { ask: 50 }, key: "l" },
    path: { menus: { ask: 60 } },
    basics: { menus: { grid: 22 }, when: ({ session }) => session.state === "playing", key: "b" },
    "path-step": {},
  },
};
