// What is said in place of a hint when the grid cannot be finished as it stands.

import { engine } from "../engine/client.js";
import { beforeMistakes, goTo } from "../game/game.js";
import { positionOf, puzzleOf } from "../game/sheet.js";
import { countFilled } from "../grid/geometry.js";
import { squareName } from "../grid/names.js";
import { paragraph, shortList, squareNames } from "./phrases.js";

/**
 * @import { Mistake, Position } from "../../dist/engine.js"
 * @import { CallOptions } from "../engine/lane.js"
 * @import { Speaker } from "./phrases.js"
 * @import { Session } from "./session.js"
 * @import { Card } from "./types.js"
 */

export const FEWEST_GIVENS = 17;
const MOST_SUSPECTS = 3;

/** @type {(speaker: Speaker, wrong: Mistake[]) => string} */
function wrongDigits(speaker, wrong) {
  const { t, settings } = speaker;
  const cells = wrong.map(({ cell }) => cell);
  if (wrong.length > 1) return t("mistake-digits", { squares: squareNames(speaker, cells) });
  return t("mistake-digit", { digit: wrong[0].digit, square: squareName(cells[0], settings) });
}

/** @type {(session: Session, mistakes: Mistake[]) => Card} */
export function mistakeCard(session, mistakes) {
  const { t, game, host } = session;
  const wrong = mistakes.filter(({ kind }) => kind === "wrong-digit");
  const struck = mistakes.filter(({ kind }) => kind !== "wrong-digit").map(({ cell }) => cell);
  const played = beforeMistakes(game, mistakes);
  const back = { count: game.played - played };
  const about = { count: mistakes.length, kind: wrong.length > 0 ? "digit" : "mark" };
  const sentences = [
    wrong.length > 0 && wrongDigits(session, wrong),
    struck.length > 0 && t("mistake-struck", { squares: squareNames(session, struck) }),
  ];
  const goBack = () => session.update(goTo(session.game, played), t("said-went-back", back));
  const mend = () => session.play({ kind: "mend", mistakes }, t("said-mended"));
  return {
    title: t("mistake-title", about),
    text: paragraph(t, sentences),
    help: "mistake",
    view: { flagged: mistakes.map(({ cell }) => cell) },
    actions: [
      played >= 0 && { label: t("mistake-go-back", back), run: goBack },
      wrong[0] && host.onWhy && { label: t("mistake-why"), run: () => host.onWhy?.(wrong[0]) },
    ],
    next: session.state === "playing" ? { label: t("mistake-mend", about), run: mend } : undefined,
  };
}

/**
 * What is wrong with givens that do not have exactly one solution.
 * `cause` is the likeliest reason for there being none, if that is not a slip in typing.
 * @type {(speaker: Speaker, puzzle: { givens: string, solutions: number, cause?: string }, call?: CallOptions) => Promise<Card>}
 */
export async function diagnosis(speaker, { givens, solutions, cause }, call) {
  const { t, settings } = speaker;
  const count = countFilled(givens);
  if (solutions > 1 && count < FEWEST_GIVENS)
    return { title: t("few-givens-title"), text: t("few-givens-text", { fewest: FEWEST_GIVENS, count }) };
  const { clashes, suspects, differing } = await engine.call("diagnose", [puzzleOf(givens)], call);
  if (solutions > 1) {
    return {
      title: t("many-solutions-title"),
      text: t("many-solutions-text"),
      view: { shapes: [{ kind: "squares", cells: differing, role: "focus" }] },
    };
  }
  const mends = suspects.slice(0, MOST_SUSPECTS).map(({ cell, digits, removable }) => {
    const instead = [...digits.map(String), ...(removable ? [t("mend-blank")] : [])];
    return t("mend-given", {
      square: squareName(cell, settings),
      instead: shortList(t, instead, "disjunction"),
    });
  });
  const advice = mends.length > 0 ? mends : [t("mend-none")];
  if (clashes.length > 0) {
    const text = paragraph(t, [t("clash-text", { squares: squareNames(speaker, clashes) }), ...advice]);
    return { title: t("clash-title"), text, view: { flagged: clashes } };
  }
  return {
    title: t("no-solution-title"),
    text: paragraph(t, [cause ?? t("no-solution-text"), ...advice]),
    view: { flagged: suspects.map(({ cell }) => cell) },
  };
}

/**
 * Whether the marks are clues that settle what the givens leave open, as in a sukaku.
 * @type {(position: Position, call?: CallOptions) => Promise<boolean>}
 */
const isSettledByMarks = async (position, call) =>
  position.candidates !== null &&
  (await engine.call("hint", [position, { techniques: [] }], call)).kind === "stuck";

/**
 * Whether a puzzle has exactly one solution.
 * @type {(position: Position, call?: CallOptions) => Promise<boolean>}
 */
export const isSound = async (position, call) =>
  (await engine.call("check", [position], call)).solutions === 1 || isSettledByMarks(position, call);

/**
 * The card for a mistake or a broken puzzle, or null if there is neither.
 * @type {(session: Session, resume: () => void, call: CallOptions) => Promise<Card | null>}
 */
export async function trouble(session, resume, call) {
  const { sheet, host, t } = session;
  const position = positionOf(sheet);
  const { solutions, mistakes, solvable } = await engine.call("check", [position], call);
  if (solutions > 0 && mistakes.length > 0) return mistakeCard(session, mistakes);
  if (solutions > 0 && !solvable) {
    const next = { label: t("undo"), run: () => session.undo() };
    return { title: t("dead-end-title"), text: t("dead-end-text"), next };
  }
  if (solutions === 1) return null;
  if (solutions > 1 && (session.game.allowMany || (await isSettledByMarks(position, call)))) return null;
  const anyway = () => {
    session.amend({ ...session.game, allowMany: true });
    resume();
  };
  const correct = host.onCorrect && { label: t("correct-puzzle"), run: host.onCorrect };
  return {
    ...(await diagnosis(session, { givens: sheet.givens, solutions }, call)),
    actions: [solutions > 1 && correct],
    next: solutions > 1 ? { label: t("go-on-anyway"), run: anyway } : correct,
  };
}
