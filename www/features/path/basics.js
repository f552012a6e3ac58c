// Singles, locked candidates and subsets, as far as they go.

import { engine } from "../../engine/client.js";
import { helpedBy } from "../../game/game.js";
import { hasHandMarks } from "../../game/sheet.js";
import { applySteps, ask, marksOffer } from "../../play/hints.js";
import { BASIC_FAMILIES } from "./grouping.js";

/** @param {import("../feature.js").App} app */
export function doBasics(app) {
  const { session, t } = app;
  ask(session, t("working-solving"), async (position, call) => {
    if (hasHandMarks(session.sheet)) return marksOffer(session, () => doBasics(app));
    const basics = (await app.techniques()).filter(({ family }) => BASIC_FAMILIES.includes(family));
    const options = { ...session.options, techniques: basics.map(({ id }) => id) };
    const { steps, solved } = await engine.call("solve", [position, options], call);
    const play = () => {
      session.amend(helpedBy(session.game, "basics"));
      if (steps.length > 0) applySteps(session, steps);
      session.hand.selected = [];
    };
    // A game is finished for good, which stray keys must not do. So Apply is not the main button, which H presses.
    if (solved)
      return {
        title: t("command-basics"),
        text: t("basics-finish"),
        actions: [{ label: t("apply"), run: play }],
      };
    play();
    // Whatever comes next needs the candidates.
    if (!session.sheet.complete) session.play({ kind: "fill-marks" });
    const outcome = t("path-basics", { count: steps.length });
    app.notify({ text: steps.length > 0 ? t("said-applied", { outcome }) : t("basics-none") });
    return null;
  });
}
