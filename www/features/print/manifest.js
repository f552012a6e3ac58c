/** @type {import("../feature.js").Manifest} */
export default {
  load: () => import("./index.js"),
  words: ["print"],
  routes: ["print"],
  commands: {
    print: {
      route: "print/puzzle",
      menus: { puzzle: 30 },
      when: ({ onShow }) => onShow.state !== "paused",
    },
    "print-new": { route: "print/new", menus: { new: 30 } },
  },
};
