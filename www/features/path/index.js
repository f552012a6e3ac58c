// Many steps at once: the rest of the solution, all that is available now, and the basics.

import { engine } from "../../engine/client.js";
import { hasHandMarks, puzzleOf } from "../../game/sheet.js";
import { ask, marksOffer } from "../../play/hints.js";
import { runCard } from "../../play/runs.js";
import { availableScreen } from "./available.js";
import { doBasics } from "./basics.js";
import { pathScreen } from "./solution.js";

export { default as styles } from "./path.css?inline";

/** @import { Feature } from "../feature.js" */

/** @type {Feature["routes"]} */
export const routes = { path: pathScreen, available: availableScreen };

/** @type {Feature["commands"]} */
export const commands = {
  basics: doBasics,

  path(app) {
    const open = () => app.open(app.settings.shortcut ? "path/shortest" : "path");
    if (app.session.state === "finished") return open();
    ask(app.session, app.t("working-checking"), async () => {
      open();
      return null;
    });
  },

  available(app) {
    const { session } = app;
    ask(session, app.t("working-checking"), async () => {
      if (session.state === "playing" && hasHandMarks(session.sheet))
        return marksOffer(session, () => app.run("available"));
      app.open("available");
      return null;
    });
  },

  /** A step of the default path from the givens, which is the one that the rating charts. */
  "path-step"({ session, t }, /** @type {number} */ index) {
    const position = puzzleOf(session.sheet.givens);
    session.work(t("working-solving"), async (call) => {
      const { steps } = await engine.call("solve", [position, {}], call);
      return runCard(session, { position, steps, kind: "path" }, index);
    });
  },
};
