// A puzzle made ready for paper: its grid with and without marks, its answer, and the link that opens it.

import { engine } from "../../engine/client.js";
import { annotationsOf } from "../../game/annotations.js";
import { writeLink } from "../../game/link.js";
import { apply } from "../../game/moves.js";
import { candidates, sheetOf } from "../../game/sheet.js";
import { proofView, shapesOf, shapesOfLines } from "../../proof/lines.js";
import { explain } from "../../proof/player.js";
import { pageAddress } from "../../ui/address.js";

/**
 * @import { BoardView } from "../../board/picture.js"
 * @import { CallOptions } from "../../engine/lane.js"
 * @import { App } from "../feature.js"
 * @import { Item } from "./sources.js"
 *
 * @typedef {object} Entry
 * @property {string} label
 * @property {BoardView} plain
 * @property {BoardView} marked
 * @property {{ view?: BoardView, branch?: string, text: string }[]} answers One for each branch of a drill's proof.
 * @property {string} link
 */

/** With more, one answer would run over a page, so it shows only the pattern. */
const MOST_BRANCHES = 6;

/** @type {(app: App, item: Item, call: CallOptions) => Promise<Entry["answers"]>} */
async function answersTo({ t, settings }, { position, step }, call) {
  if (step) {
    const explanation = await explain(position, step, { coordinates: settings.coordinates }, t.locale);
    const { views, conclusion } = explanation;
    const board = proofView(position, explanation);
    if (views.length > MOST_BRANCHES) {
      const shapes = shapesOfLines([explanation.opening, conclusion]);
      return [{ view: { ...board, shapes }, text: conclusion.text }];
    }
    return views.map(({ title }, grid) => ({
      view: { ...board, shapes: shapesOf(explanation, grid) },
      branch: views.length > 1 ? title : "",
      text: grid === views.length - 1 ? conclusion.text : "",
    }));
  }
  const { solution } = await engine.call("check", [position], call);
  return solution
    ? [{ view: { givens: position.givens, digits: solution }, text: "" }]
    : [{ text: t("print-no-answer") }];
}

/**
 * The shortest link that holds the position, since a short one makes a code that scans easily.
 * @type {(item: Item, call: CallOptions) => Promise<string>}
 */
async function fragmentOf({ position, pencil }, call) {
  return writeLink(await engine.call("toLink", [position], call), {
    pencil: { marks: pencil?.marks, notes: pencil?.notes },
  });
}

/** @type {(app: App, item: Item, call: CallOptions) => Promise<Entry>} */
export async function prepare(app, item, call) {
  const { position, pencil = {}, label } = item;
  const { givens, digits } = position;
  const own = sheetOf(position, pencil);
  const sheet = own.complete || pencil.marks || pencil.notes ? own : apply(own, { kind: "fill-marks" });
  return {
    label,
    plain: { ...annotationsOf(pencil), givens, digits },
    marked: { ...pencil, givens, digits, candidates: candidates(sheet) },
    answers: await answersTo(app, item, call),
    link: `${pageAddress()}#${await fragmentOf(item, call)}`,
  };
}
