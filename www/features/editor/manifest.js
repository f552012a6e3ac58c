import { ICONS } from "../../ui/icons.js";
import { inPlay } from "../feature.js";

/** @type {import("../feature.js").Manifest} */
export default {
  load: () => import("./index.js"),
  words: ["editor"],
  routes: ["type", "mend", "correct"],
  commands: {
    type: { route: "type", menus: { welcome: 20, bring: 20 }, icon: ICONS.pencil },
    mend: {},
    correct: {
      route: "correct",
      menus: { puzzle: 80 },
      when: (app) => app.onShow === app.session && inPlay(app),
    },
  },
};
