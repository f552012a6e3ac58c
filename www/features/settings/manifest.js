/** @type {import("../feature.js").Manifest} */
export default {
  load: () => import("./index.js"),
  words: ["settings"],
  routes: ["settings", "techniques"],
  commands: { settings: { route: "settings", menus: { main: 40 } } },
};
