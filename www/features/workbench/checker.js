// Keeps the engine's verdict on a session's drawing, and asks again when the drawing or the grid changes.

import { engine } from "../../engine/client.js";
import { positionOf } from "../../game/sheet.js";
import { hasSameEnds } from "./edits.js";

/**
 * @import { ChainVerdict, Position } from "../../../dist/engine.js"
 * @import { Drawing } from "../../grid/drawing.js"
 * @import { Session } from "../../play/session.js"
 * @typedef {{ question: string, verdict?: ChainVerdict, ending?: string, failure?: string, text?: string }} Answer `text` is
 *   the chain as it was typed.
 * @typedef {{ asked: string, answer?: Answer, written?: Answer }} Checks `written` is for the last chain that came as text.
 */

/** @type {WeakMap<Session, Checks>} */
const checks = new WeakMap();

/** @param {Session} session */
function questionOf({ sheet, settings, t }) {
  const { links, sets } = sheet.drawing;
  return JSON.stringify([positionOf(sheet), links, sets, settings.coordinates, t.locale]);
}

/**
 * What forums write after a step that leaves only singles, or only basics.
 * @type {(position: Position, verdict: ChainVerdict) => Promise<string | undefined>}
 */
export async function endingOf(position, { step }) {
  const [gain] = step ? await engine.call("gains", [position, [step]]) : [];
  return gain?.finishes ? { singles: "stte", basics: "btte" }[gain.finishes] : undefined;
}

/** @type {(session: Session, state: Checks, question: string) => Promise<void>} */
async function ask(session, state, question) {
  const { sheet, settings, t } = session;
  const drawn = { links: sheet.drawing.links, sets: sheet.drawing.sets.map(({ cells }) => cells) };
  state.asked = question;
  const answer = await engine
    .call("checkLinks", [positionOf(sheet), drawn, { coordinates: settings.coordinates }], {
      locale: t.locale,
    })
    .then(async (verdict) => ({ question, verdict, ending: await endingOf(positionOf(sheet), verdict) }))
    .catch((error) => ({ question, failure: t.error(error) }));
  if (state.asked !== question) return;
  state.answer = answer;
  const { title, text } = session.card;
  session.say([title, text].filter(Boolean).join("\n"));
}

/**
 * The latest answer, which is stale while a new one is on its way.
 * @type {(session: Session) => Partial<Answer> & { isStale: boolean }}
 */
export function answerOf(session) {
  if (session.sheet.drawing.links.length === 0) return { isStale: false };
  const state = checks.get(session) ?? { asked: "" };
  checks.set(session, state);
  const question = questionOf(session);
  if (state.written?.question === question) return { ...state.written, isStale: false };
  if (state.asked !== question) ask(session, state, question);
  return { ...state.answer, isStale: state.answer?.question !== question };
}

/**
 * Text can say more than links can: branches, memory, a rectangle. So its verdict stands while its drawing does.
 * @type {(session: Session, answer: Omit<Answer, "question">) => void}
 */
export function keepVerdict(session, answer) {
  checks.set(session, { asked: "", written: { question: questionOf(session), ...answer } });
}

/** The drawing, with a tick or a cross on each link that has been checked. @type {(session: Session) => Drawing} */
export function checkedDrawing(session) {
  const { drawing } = session.sheet;
  const checked = answerOf(session).verdict?.links ?? [];
  const links = drawing.links.map((link) => ({
    ...link,
    holds: checked.find((known) => known.strong === link.strong && hasSameEnds(known, link))?.holds,
  }));
  return { ...drawing, links };
}
