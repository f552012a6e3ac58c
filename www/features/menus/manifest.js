import { candidates } from "../../game/sheet.js";
import { inPlay } from "../feature.js";

/** @type {import("../feature.js").Manifest} */
export default {
  load: () => import("./index.js"),
  words: ["menus"],
  routes: ["menu", "tools"],
  commands: {
    menu: { route: "menu", menus: { header: 90 }, icon: "M4 7h16M4 12h16M4 17h16" },
    "back-to-game": {
      menus: { main: 0 },
      when: (app) => app.onShow !== app.session,
      now: (app) => app.home(),
    },
    "fill-marks": { menus: { grid: 10 }, when: inPlay, key: "f" },
    "clear-marks": {
      menus: { grid: 20 },
      when: (app) => inPlay(app) && candidates(app.session.sheet).some(Boolean),
    },
    bookmark: { menus: { grid: 30 }, when: inPlay },
    return: { menus: { grid: 40 }, when: (app) => inPlay(app) && app.session.sheet.bookmark },
    "start-again": { menus: { puzzle: 90 }, when: (app) => app.onShow === app.session },
  },
};
