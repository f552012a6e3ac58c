/** @type {import("../feature.js").Manifest} */
export default {
  load: () => import("./index.js"),
  words: ["share", "link"],
  routes: ["share"],
  commands: {
    share: { route: "share", menus: { puzzle: 10 }, when: ({ onShow }) => onShow.state !== "paused" },
    "copy-grid": {},
  },
};
