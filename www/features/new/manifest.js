/** @type {import("../feature.js").Manifest} */
export default {
  load: () => import("./index.js"),
  words: ["new"],
  routes: ["new", "famous"],
  commands: {
    new: { route: "new", menus: { header: 50 }, icon: "M12 5v14M5 12h14" },
    daily: { menus: { ready: 10 } },
    famous: { route: "famous", menus: { ready: 20 } },
  },
};
