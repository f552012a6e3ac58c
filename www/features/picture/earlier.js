// A later picture of a puzzle that is under way brings its game up to date, and does not begin another.

import { engine } from "../../engine/client.js";
import { candidates, hasHandMarks, pencilOf, puzzleOf } from "../../game/sheet.js";
import { titleOf } from "../../game/titles.js";
import { CELLS, digitAt, unseen } from "../../grid/geometry.js";
import { paragraph } from "../../play/phrases.js";

/**
 * @import { CallOptions } from "../../engine/lane.js"
 * @import { Game } from "../../game/game.js"
 * @import { Sheet } from "../../game/sheet.js"
 * @import { App } from "../feature.js"
 */

/** @type {(digits: string, givens: string) => boolean} */
const buildsOn = (digits, givens) =>
  digits !== givens && CELLS.every((cell) => givens[cell] === "." || givens[cell] === digits[cell]);

/**
 * The latest unfinished game that a picture shows more of. It goes by all the picture's digits, so ink that was
 * taken for print does not hide the game.
 * @type {(app: App, seen: Sheet, call: CallOptions) => Promise<Game | null>}
 */
export async function earlierGame({ store, session }, seen, call) {
  // No move writes a grid's worth of notes, so a picture that has them needs a game of its own.
  if (pencilOf(seen).notes) return null;
  for (const { id, givens, finishedAt } of await store.games.list().catch(() => [])) {
    if (finishedAt !== null || !buildsOn(seen.digits, givens)) continue;
    // Too few givens would fit the pictures of other puzzles.
    if ((await engine.call("check", [puzzleOf(givens)], call)).solutions !== 1) continue;
    return id === session.game.id ? session.game : store.games.load(id).catch(() => null);
  }
  return null;
}

/** The picture may be an old one, or the player may have gone on in Hence since. @type {(sheet: Sheet, seen: Sheet) => boolean} */
const replacesWork = (sheet, seen) =>
  CELLS.some((cell) => digitAt(sheet.digits, cell) && sheet.digits[cell] !== seen.digits[cell]) ||
  (hasHandMarks(seen) && candidates(sheet).some(Boolean));

/**
 * Opens the game, and writes the picture's digits in it as one move. Its marks stay, unless the picture has its own.
 * @type {(app: App, game: Game, seen: Sheet) => void}
 */
export function catchUp(app, game, seen) {
  app.openGame({ ...game, paused: false });
  const { session, t } = app;
  const { sheet } = session;
  const { digits } = seen;
  const stillOpen = candidates(sheet).map((mask, cell) => mask & unseen(digits, cell));
  const marks = pencilOf(seen).marks ?? (sheet.complete ? undefined : stillOpen);
  const before = session.game;
  session.play({ kind: "rewrite", givens: sheet.givens, digits, ...(marks && { marks }) });
  if (session.state !== "playing") return;
  const isLoss = session.game !== before && replacesWork(sheet, seen);
  const text = paragraph(t, [t("picture-caught-up"), isLoss && t("picture-replaced")]);
  session.show({ title: titleOf(game, t), text });
}
