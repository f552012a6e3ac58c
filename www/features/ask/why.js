// Proving that a digit belongs in a square, or that it does not.

import { engine } from "../../engine/client.js";
import { positionOf } from "../../game/sheet.js";
import { digitAt } from "../../grid/geometry.js";
import { squareName } from "../../grid/names.js";
import { ask } from "../../play/hints.js";
import { offerRun, runCard } from "../../play/runs.js";
import { trouble } from "../../play/trouble.js";
import { SINGLES } from "../../proof/lines.js";

/**
 * @import { Candidate, Ruling, Technique } from "../../../dist/engine.js"
 * @import { CallOptions } from "../../engine/lane.js"
 * @import { Session } from "../../play/session.js"
 * @import { Card, Tool } from "../../play/types.js"
 */

/** @type {(session: Session, question: () => void) => void} */
const ifChosen = (session, question) =>
  session.hand.selected.length > 0
    ? question()
    : session.show(whyCard(session, session.t("choose-a-square")));

/** @type {Tool} A digit asks about itself in the chosen square. */
const ASKING = {
  id: "why",
  press(session, digit) {
    if (digit > 0) ifChosen(session, () => askWhy(session, { cell: session.hand.cursor, digit }));
  },
};

/** @type {(session: Session, text: string) => Card} */
const whyCard = (session, text) => ({
  title: session.t("command-why"),
  text,
  tool: ASKING,
  next: { label: session.t("why-prove"), run: () => ifChosen(session, () => askWhyThisSquare(session)) },
});

/** @type {Technique[]} These need no pattern to be known. */
const PLAIN = [...SINGLES, "contradiction"];

/**
 * A player without candidates who asks about an entry gets singles, or one contradiction of singles, if those do.
 * The smallest proof is often a rare pattern, and hardly shorter.
 * @type {(session: Session, question: Candidate, call: CallOptions) => Promise<Ruling>}
 */
async function findAnswer({ sheet, options }, question, call) {
  /** @param {Technique[] | null} [techniques] */
  const by = (techniques) =>
    engine.call("why", [positionOf(sheet), question, undefined, { ...options, techniques }], call);
  if (!sheet.complete && digitAt(sheet.digits, question.cell) === question.digit) {
    const plain = await by(PLAIN.filter((technique) => options.techniques?.includes(technique) ?? true));
    if (plain.kind !== "steps") return plain;
    const isAllSingles = plain.steps.every(({ technique }) => technique !== "contradiction");
    if (plain.steps.length === 1 || (plain.steps.length > 1 && isAllSingles)) return plain;
  }
  return by(options.techniques);
}

/** @type {(session: Session, question: Candidate) => void} */
export function askWhy(session, { cell, digit }) {
  const { t, settings } = session;
  const facts = { square: squareName(cell, settings), digit };
  const again = () => askWhy(session, { cell, digit });
  session.work(t("working-why"), async (call) => {
    if (digitAt(session.sheet.givens, cell)) return whyCard(session, t("why-given", facts));
    const here = positionOf(session.sheet);
    const { solutions } = await engine.call("check", [here], call);
    const broken = solutions !== 1 && !session.game.allowMany && (await trouble(session, again, call));
    if (broken) return broken;
    const answer = await findAnswer(session, { cell, digit }, call);
    if (answer.kind === "seen") {
      return {
        ...whyCard(session, t("why-seen", { ...facts, other: squareName(answer.by, settings) })),
        view: { shapes: [{ kind: "squares", cells: [cell, answer.by], role: "focus" }] },
      };
    }
    if (answer.kind !== "steps") return whyCard(session, t("why-open", facts));
    const { position, steps, holds } = answer;
    if (steps.length === 0) return whyCard(session, t("why-gave-up"));
    const run = { position, steps, caption: t(holds ? "why-is" : "why-is-not", facts), tool: ASKING };
    // The proof of an entry starts from the grid without it, and so cannot be applied to this one.
    if (position.digits !== here.digits) return runCard(session, { ...run, kind: "path" });
    return offerRun(session, { ...run, kind: "argument" }, again);
  });
}

/** Asks for the proof of whatever digit belongs in the chosen square. @param {Session} session */
function askWhyThisSquare(session) {
  const cell = session.hand.cursor;
  const entered = digitAt(session.sheet.digits, cell);
  if (entered) return askWhy(session, { cell, digit: entered });
  ask(session, session.t("working-why"), async (position, call) => {
    const { solution } = await engine.call("check", [position], call);
    if (!solution) return whyCard(session, session.t("why-many"));
    askWhy(session, { cell, digit: digitAt(solution, cell) });
    return null;
  });
}

/** @param {Session} session */
export function openWhy(session) {
  session.hand.brush = 0;
  session.show(whyCard(session, session.t("why-help")));
}
