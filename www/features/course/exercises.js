// What a drill asks, and how its answer is marked: a technique, a square's candidates, or a strong link.

import { squaresOf } from "../../board/layout.js";
import { engine } from "../../engine/client.js";
import { candidatesAt } from "../../game/sheet.js";
import { bit, CELLS, digitAt, digitsIn, PEERS, unseen } from "../../grid/geometry.js";
import { squareName } from "../../grid/names.js";
import { proofCard } from "../../play/hints.js";
import { COLOUR_TOOL, DIGIT_TOOL, MARK_TOOL } from "../../play/tools.js";
import { shapesOfLines } from "../../proof/lines.js";
import { choosingTool } from "./choosing.js";
import { inSentences } from "./subject.js";

/**
 * @import { Drill, Position, Shape, Step, Technique } from "../../../dist/engine.js"
 * @import { BoardView } from "../../board/picture.js"
 * @import { CallOptions } from "../../engine/lane.js"
 * @import { Lesson } from "../../game/lessons.js"
 * @import { Session } from "../../play/session.js"
 * @import { Card, Tool } from "../../play/types.js"
 * @import { App } from "../feature.js"
 *
 * @typedef {{ verdict: "right" | "partial" | "wrong", text?: string, shapes?: Shape[], step?: Step }} Marking
 *
 * @typedef {object} Exercise
 * @property {Position} position
 * @property {string} task
 * @property {Tool[]} tools
 * @property {number} [cell] The square to begin on.
 * @property {{ task: string, shapes: BoardView["shapes"] }} [nudge] The task, with where to look.
 * @property {(session: Session) => Partial<BoardView>} view The answer so far.
 * @property {(session: Session) => boolean} isAnswered
 * @property {(session: Session, call: CallOptions) => Promise<Marking>} mark
 * @property {(session: Session) => void} [retract] Takes back a wrong answer, unless a part of it may be right.
 * @property {(session: Session) => Promise<Card>} hint
 */

const HOUSES = Array.from({ length: 27 }, (_, house) => house);

/** The digits that the player has placed, and the candidates struck. @param {Session} session */
function answerOf({ sheet, game }) {
  const [start] = game.sheets;
  const open = CELLS.filter((cell) => !digitAt(start.digits, cell));
  return {
    placements: open
      .map((cell) => ({ cell, digit: digitAt(sheet.digits, cell) }))
      .filter(({ digit }) => digit),
    eliminations: open.flatMap((cell) =>
      digitsIn(candidatesAt(start, cell) & ~sheet.marks[cell]).map((digit) => ({ cell, digit })),
    ),
  };
}

/** @type {(app: App, technique: Technique, drill: Drill) => Promise<Exercise>} */
async function findTechnique(app, technique, { position, step }) {
  const { t, settings } = app;
  const { nudge } = await inSentences(app, position, step);
  const entry = (await app.techniques()).find(({ id }) => id === technique);
  const isPlacing = step.placements.length > 0;
  const writing = isPlacing ? [DIGIT_TOOL, MARK_TOOL] : [MARK_TOOL, DIGIT_TOOL];
  const named = { technique: entry?.name ?? technique };
  const kind = t.has(`drill-task-${technique}`) ? technique : isPlacing ? "place" : "remove";
  const task = t(`drill-task-${kind}`, named);
  const firstTask = kind === "remove" ? t("drill-task-remove-how", named) : task;
  const marks = position.candidates;
  return {
    position,
    task,
    tools: marks ? [...writing, COLOUR_TOOL, ...app.addedTools] : writing,
    nudge: { task: `${firstTask} ${nudge.text}`, shapes: shapesOfLines([nudge]) },
    // Struck candidates stay on the grid, crossed out. Where the drill gives none, the player's own are drawn.
    view: (session) => ({
      ...(marks && {
        candidates: marks.map((mask, cell) => (digitAt(session.sheet.digits, cell) ? 0 : mask)),
      }),
      shapes: answerOf(session).eliminations.map((mark) => ({ kind: "mark", ...mark, role: "remove" })),
    }),
    isAnswered: (session) => Object.values(answerOf(session)).some((marked) => marked.length > 0),
    async mark(session, call) {
      const { coordinates } = settings;
      const marking = await engine.call(
        "checkDrill",
        [position, technique, answerOf(session), { coordinates }],
        call,
      );
      const text = marking.verdict === "partial" ? t("drill-partial-text") : undefined;
      return { verdict: marking.verdict, step: marking.step, text, ...marking.fault };
    },
    retract(session) {
      const { placements, eliminations } = answerOf(session);
      const [only, another] = [...placements, ...eliminations];
      if (!only || another) return;
      session.play({ kind: placements.length > 0 ? "digit" : "mark", cells: [only.cell], digit: only.digit });
    },
    hint: (session) => proofCard(session, position, step, true),
  };
}

/** @type {(app: App, drill: Drill) => Exercise} */
function writeMarks({ t, settings }, { position }) {
  const { digits } = position;
  /** @param {number} cell */
  const oddness = (cell) => (digitAt(digits, cell) ? 9 : Math.abs(digitsIn(unseen(digits, cell)).length - 3));
  const [cell] = [...CELLS].sort((a, b) => oddness(a) - oddness(b));
  const [square, wanted] = [squareName(cell, settings), unseen(digits, cell)];
  /** @type {Shape[]} */
  const shapes = [{ kind: "squares", cells: [cell], role: "focus" }];
  return {
    position,
    cell,
    task: t("drill-task-marks", { square }),
    tools: [MARK_TOOL],
    view: () => ({ shapes }),
    isAnswered: ({ sheet }) => sheet.marks[cell] > 0,
    async mark({ sheet }) {
      const [digit] = digitsIn(sheet.marks[cell] & ~wanted);
      const other = PEERS[cell].find((peer) => digit && digitAt(digits, peer) === digit);
      if (other !== undefined) {
        const text = t("drill-marks-extra", { square, digit, other: squareName(other, settings) });
        return { verdict: "wrong", text, shapes: [{ kind: "squares", cells: [other], role: "broken" }] };
      }
      const count = digitsIn(wanted & ~sheet.marks[cell]).length;
      return count > 0
        ? { verdict: "partial", text: t("drill-marks-missing", { count }) }
        : { verdict: "right" };
    },
    hint: async () => ({
      title: t("hint"),
      text: t("drill-marks-hint", { digits: t.list(digitsIn(wanted)) }),
      view: { shapes, shaded: PEERS[cell] },
    }),
  };
}

/** @type {(app: App, drill: Drill) => Exercise} */
function findLink({ t }, { position, step }) {
  const [{ digit }] = step.eliminations;
  /** @param {number} cell */
  const holds = (cell) => Boolean((position.candidates?.[cell] ?? 0) & bit(digit));
  /** @param {number} house */
  const places = (house) => squaresOf(house).filter(holds);
  /** @type {(house: number, role: "key" | "fin") => Shape[]} */
  const showPlaces = (house, role) => [
    { kind: "house", house, role: "base" },
    ...places(house).map((cell) => /** @type {Shape} */ ({ kind: "mark", cell, digit, role })),
  ];
  /** @type {number[]} */
  let chosen = [];
  const choosing = choosingTool((cell, session) => {
    chosen = chosen.includes(cell) ? chosen.filter((other) => other !== cell) : [...chosen, cell].slice(-2);
    session.show(null);
  });
  return {
    position,
    task: t("drill-task-link", { digit }),
    tools: [choosing],
    view: () => ({ highlight: digit, selected: chosen }),
    isAnswered: () => chosen.length === 2,
    async mark() {
      if (!chosen.every(holds)) return { verdict: "wrong", text: t("drill-link-two", { digit }) };
      const shared = HOUSES.filter((house) => chosen.every((cell) => places(house).includes(cell)));
      const strong = shared.find((house) => places(house).length === 2);
      if (strong !== undefined) return { verdict: "right", shapes: showPlaces(strong, "key") };
      const text = t(shared.length > 0 ? "drill-link-weak" : "drill-link-apart", { digit });
      return { verdict: "wrong", text, shapes: shared.flatMap((house) => showPlaces(house, "fin")) };
    },
    async hint() {
      const house = HOUSES.find((each) => places(each).length === 2) ?? 0;
      /** @type {Shape[]} */
      const shapes = [{ kind: "house", house, role: "base" }];
      return { title: t("hint"), text: t("drill-link-hint", { digit }), view: { shapes, highlight: digit } };
    },
  };
}

/** @type {(app: App, lesson: Pick<Lesson, "technique" | "exercise">, seed: string, call: CallOptions) => Promise<Exercise>} */
export async function exerciseOf(app, { technique, exercise }, seed, call) {
  const drill = await engine.call("drill", [{ technique, seed }], call);
  if (exercise === "marks")
    return writeMarks(app, { ...drill, position: { ...drill.position, candidates: null } });
  return exercise === "link" ? findLink(app, drill) : findTechnique(app, technique, drill);
}
