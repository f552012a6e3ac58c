// What is being shared, with all that the engine has to say of it.

import { engine } from "../../engine/client.js";
import { pencilOf, positionOf } from "../../game/sheet.js";
import { explain } from "../../proof/player.js";
import { FORMATS, unmarked, withHandMarks } from "./formats.js";
import { proofText } from "./text.js";

/**
 * @import { Position, Step } from "../../../dist/engine.js"
 * @import { Session } from "../../play/session.js"
 * @typedef {Awaited<ReturnType<typeof prepare>>} Subject
 */

/** @type {(session: Session) => { position: Position, step?: Step }} */
function onShow({ card: { player }, sheet }) {
  const [proof] = player?.stage === "proof" ? player.levels : [];
  return proof ?? { position: positionOf(sheet) };
}

/**
 * @param {Session} session
 * @param {{ position: Position, step?: Step }} [chosen] If not what the session shows.
 */
export async function prepare(session, chosen = onShow(session)) {
  const { position, step } = chosen;
  const { sheet, settings, t } = session;
  const style = { notation: settings.notation, coordinates: settings.coordinates };
  // A step from further along the path is not on the grid that the player has written on.
  const pencil = position.digits === sheet.digits ? pencilOf(sheet) : {};
  /** @type {import("./text.js").Explain} */
  const tell = (at, proof) => explain(at, proof, style, t.locale);
  const explanation = step && (await tell(position, step));

  // Marks that are unfinished are listed under a plain grid, since a marks grid would have to make up the rest.
  const isMarked = !step && pencil.marks && unmarked(position.digits, pencil.marks).length === 0;
  const marked = withHandMarks(position, pencil);
  const written = isMarked ? marked : position;
  const hasMarks = Boolean(written.candidates || explanation?.needsMarks);
  const exported = FORMATS.map(async (format) => [format, await engine.call("format", [marked, format])]);
  return {
    position,
    step,
    pencil,
    style,
    explanation,
    fragment: await engine.call("toLink", step ? [position, step] : [position]),
    grid: await engine.call("format", [written, hasMarks ? "marks" : "grid"]),
    /** @type {Record<string, string>} */
    exported: Object.fromEntries(await Promise.all(exported)),
    gridHasHandMarks: Boolean(isMarked),
    proof: step ? await proofText(position, step, tell) : "",
  };
}
