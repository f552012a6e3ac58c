// What stands beside the grid when no hint is open: the game's name, a tip or its rating, and the finish.

import { hintCount } from "../game/game.js";
import { isFull } from "../game/sheet.js";
import { titleOf } from "../game/titles.js";
import { CELLS, digitAt } from "../grid/geometry.js";
import { squareName } from "../grid/names.js";
import { finishCard } from "./finish.js";
import { ratingLine, ratingLink } from "./rating.js";

/**
 * @import { App } from "../features/feature.js"
 * @import { Session } from "../play/session.js"
 * @import { Card } from "../play/types.js"
 * @import { Study } from "./study.js"
 */

const FROM_PAPER = ["picture", "typed"];

/** A tool's tip is shown until the game has a move of its kind. @param {Session} session */
function tip({ t, game, sheet, hand, said, settings }) {
  const { brush, tool, cursor } = hand;
  if (brush < 0) return t("holding-eraser");
  if (brush > 0) return tool.id === "colour" ? t("holding-colour") : t("holding-digit", { digit: brush });
  if (digitAt(sheet.givens, cursor) && said === t("said-given", { square: squareName(cursor, settings) }))
    return said;
  const isKnown = game.moves.some(({ kind }) => kind === tool.id) || (tool.id === "mark" && sheet.complete);
  return isKnown || !t.has(`tip-${tool.id}`) ? undefined : t(`tip-${tool.id}`);
}

/** Whether a newcomer has yet to touch the sample. @param {Session} session */
export const isWelcome = ({ game }) =>
  game.origin.kind === "sample" &&
  hintCount(game) === 0 &&
  game.moves.every(({ kind }) => kind === "fill-marks");

/** @type {(app: App, study: Study) => Card | undefined} */
export function statusCard(app, study) {
  const { session, settings, t } = app;
  const { game, sheet, hand } = session;
  const { digits, givens } = sheet;
  if (session.state === "finished") return finishCard(app, study);
  if (isFull(digits)) return undefined;
  const solution = settings.errors && study.solution;
  /** @param {number} cell */
  const isWrong = (cell) => solution && digits[cell] !== givens[cell] && digits[cell] !== solution[cell];
  const view = solution ? { flagged: CELLS.filter(isWrong) } : {};
  if (hand.tool.id === "mark" && !sheet.complete && !hand.brush) {
    const fill = { label: t("fill-all"), run: () => app.run("fill-marks") };
    return { kind: "tip", text: tip(session), view, actions: [fill] };
  }
  const text = tip(session);
  if (text) return { kind: "tip", text, view };
  if (isWelcome(session))
    return {
      kind: "welcome",
      title: t("welcome-title"),
      text: t("welcome-text"),
      actions: app.actions("welcome"),
    };
  // Whoever brings a puzzle from paper has come for a hint, and the chart would lead them to the solution instead.
  if (FROM_PAPER.includes(game.origin.kind) && game.moves.length === 0 && hintCount(game) === 0)
    return { kind: "tip", text: t("tip-hint"), body: () => ratingLink(app, study), view };
  return { kind: "status", title: titleOf(game, t), body: () => ratingLine(app, study), view };
}
