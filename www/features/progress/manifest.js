/** @type {import("../feature.js").Manifest} */
export default {
  load: () => import("./index.js"),
  words: ["progress", "course"],
  routes: ["progress"],
  commands: { progress: { route: "progress", menus: { main: 20 } } },
};
