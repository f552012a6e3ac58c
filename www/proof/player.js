// The state of one proof on show: how much is revealed, which step of a run, which grid, which move, which inner proof.

import { routeAhead } from "../board/routing.js";
import { engine } from "../engine/client.js";
import { lineShapes, onPaper, proofView, shapesOf, shapesOfLines, withFewMarks } from "./lines.js";
import { resultOf } from "./result.js";

/**
 * @import { Explanation, Part, Position, Step, Style } from "../../dist/engine.js"
 * @import { BoardView } from "../board/picture.js"
 * @import { Shape } from "../board/shapes.js"
 * @import { Translator } from "../i18n/translator.js"
 * @import { Line } from "./lines.js"
 *
 * @typedef {Part | { position: Position, step: Step }} Subject
 *
 * @typedef {object} Level The proof itself, or one inside it.
 * @property {Position} position
 * @property {Step} step
 * @property {Explanation} explanation
 * @property {Subject} subject
 * @property {number} grid Which of the explanation's views is on the board.
 * @property {number | null} move The last of its lines that is drawn, or null for the whole proof.
 *
 * @typedef {object} Setting
 * @property {() => Style} settings
 * @property {Translator} t
 * @property {() => void} onChange
 * @property {boolean} [staged] Whether to begin with only where to look.
 * @property {() => Promise<Subject[]>} [retell] Gives the same parts of a run, with their grounds in the present style.
 */

/** @type {(position: Position, step: Step, style: Style, locale: string) => Promise<Explanation>} */
export const explain = (position, step, { notation = "words", coordinates = "rc" }, locale) =>
  engine.call("explain", [position, step, { notation, coordinates }], { locale });

/** @type {(subject: Subject, setting: Setting) => Promise<Level>} */
async function levelOf(subject, { settings, t }) {
  const { position, step } = subject;
  const told = await explain(position, step, settings(), t.locale);
  const explanation = "marks" in subject ? onPaper(told, subject) : withFewMarks(told, position, step);
  return { position, step, explanation, subject, grid: 0, move: null };
}

/** @type {(level: Level, grid?: number) => Promise<unknown>} */
const routeWhole = ({ position, explanation }, grid = 0) =>
  routeAhead({ ...proofView(position, explanation), shapes: shapesOf(explanation, grid) });

export class Player {
  /** @type {"nudge" | "technique" | "proof"} */
  stage;
  /** What a screen reader is told about the last change. */
  announcement = "";
  /** @type {Level[]} The steps of a run to a digit. Most often there is one. */
  parts;
  /** @type {Level[]} One of the parts, and the inner proofs that are open in it. */
  levels;
  /** @type {Line | null} */
  pointed = null;
  #setting;
  /** @type {Shape[]} */
  #shapes = [];

  /** @param {Setting & { position: Position, step: Step }} options */
  static open({ position, step, ...setting }) {
    return Player.openRun([{ position, step }], setting);
  }

  /** @type {(subjects: Subject[], setting: Setting) => Promise<Player>} */
  static async openRun(subjects, setting) {
    const parts = await Promise.all(subjects.map((subject) => levelOf(subject, setting)));
    const [first] = parts.map((part) => routeWhole(part));
    // The arrows of a staged hint are routed while the player reads where to look.
    if (!setting.staged) await first;
    return new Player(parts, setting);
  }

  /**
   * @param {Level[]} parts
   * @param {Setting} setting
   */
  constructor(parts, setting) {
    this.t = setting.t;
    this.parts = parts;
    this.levels = [parts[0]];
    this.stage = setting.staged ? "nudge" : "proof";
    this.#setting = setting;
    this.#settle();
  }

  /** The explanation of the whole step, whichever inner proof is open. */
  get explanation() {
    return this.levels[0].explanation;
  }

  /** The proof on the board. */
  get level() {
    return this.levels[this.levels.length - 1];
  }

  /** The index of the part in hand. */
  get part() {
    return this.parts.indexOf(this.levels[0]);
  }

  /** @returns {Line[]} */
  get lines() {
    return this.level.explanation.views[this.level.grid]?.lines ?? [];
  }

  /** What the proof on the board does, in a few words. */
  get result() {
    return resultOf(this.level.step, this.#setting.settings(), this.t);
  }

  /** The assumptions of the outer proofs, under which the one on the board holds. */
  get premises() {
    return this.levels.slice(0, -1).flatMap(({ explanation, grid }, depth) => {
      const isRecalled = "marks" in this.levels[depth + 1].subject;
      return isRecalled ? [] : explanation.views[grid].lines.slice(0, 1);
    });
  }

  /** Whether `advance` has anything left to reveal. */
  get hasMore() {
    return this.stage !== "proof" || this.part < this.parts.length - 1;
  }

  /** What the hint button says, while there is more to reveal. */
  get nextLabel() {
    return this.t(
      { nudge: "proof-name-it", technique: "proof-show-why", proof: "proof-next-part" }[this.stage],
    );
  }

  /** Reveals a little more. Returns false if all was already showing. */
  advance() {
    if (!this.hasMore) return false;
    if (this.stage === "proof") this.showPart(this.part + 1);
    else {
      this.stage = this.stage === "nudge" ? "technique" : "proof";
      this.#changed();
    }
    return true;
  }

  /** @param {number} index */
  showPart(index) {
    this.levels = [this.parts[index]];
    this.show(0, null);
  }

  /** @type {(grid: number, move: number | null) => void} */
  show(grid, move) {
    Object.assign(this.level, { grid, move });
    this.#changed();
  }

  /** The next move: from the whole picture the first, and after the very last the conclusion. */
  forward() {
    const { grid, move, explanation } = this.level;
    const next = (move ?? -1) + 1;
    if (next < this.lines.length) this.show(grid, next);
    else if (grid + 1 < explanation.views.length) this.show(grid + 1, 0);
    else this.show(grid, null);
  }

  back() {
    const { grid, move, explanation } = this.level;
    const previous = (move ?? this.lines.length) - 1;
    if (previous >= 0) this.show(grid, previous);
    else if (grid > 0) this.show(grid - 1, explanation.views[grid - 1].lines.length - 1);
    else this.show(0, null);
  }

  /**
   * Lights what a line names, until it is called with null.
   * @param {Line | null} line
   */
  point(line) {
    if (line === this.pointed) return;
    this.pointed = line;
    this.#draw();
    this.#setting.onChange();
  }

  /** @param {Line} line A line that stands for a proof of its own. It is the move in hand on return. */
  async enter(line) {
    const outer = this.level;
    const subject = line.proof ?? innerSubject(outer.step, line);
    if (!subject) return;
    const level = await levelOf(subject, this.#setting);
    await routeWhole(level);
    if (this.level !== outer) return;
    const move = this.lines.indexOf(line);
    if (move >= 0) outer.move = move;
    this.levels.push(level);
    this.#changed();
  }

  leave() {
    if (this.levels.length > 1) this.levels.pop();
    this.#changed();
  }

  /**
   * Tells the proof again, after a change of notation, coordinates or language.
   * @param {Translator} t
   */
  async refresh(t = this.t) {
    this.t = t;
    this.#setting = { ...this.#setting, t };
    const subjects = await this.#setting.retell?.();
    for (const [index, part] of this.parts.entries()) part.subject = subjects?.[index] ?? part.subject;
    for (const level of new Set([...this.parts, ...this.levels])) {
      level.explanation = (await levelOf(level.subject, this.#setting)).explanation;
      level.move = null;
      if (level.grid >= level.explanation.views.length) level.grid = 0;
    }
    this.#changed();
  }

  /**
   * Comma and full stop play the proof back and forwards, and Escape leaves an inner proof.
   * @param {KeyboardEvent} event
   * @returns {boolean} Whether the key was taken.
   */
  key(event) {
    if (this.stage !== "proof" || event.ctrlKey || event.metaKey || event.altKey) return false;
    if (event.key === ".") this.forward();
    else if (event.key === ",") this.back();
    else if (event.key === "Escape" && this.levels.length > 1) this.leave();
    else return false;
    event.preventDefault();
    return true;
  }

  /**
   * What the proof changes about the board. Once it shows, the grid is the proof's own.
   * @returns {Partial<BoardView>}
   */
  view() {
    const shapes = this.#shapes;
    if (this.stage !== "proof") return { shapes };
    const { position, explanation } = this.level;
    const inHand = this.#inHand;
    return {
      ...{ notes: undefined, colours: undefined, markColours: undefined, drawing: undefined },
      ...{ candidates: undefined, shaded: [], highlight: 0, routedOnly: true },
      ...proofView(position, explanation),
      shapes,
      lit: inHand ? lineShapes(inHand) : undefined,
    };
  }

  get #inHand() {
    const { move } = this.level;
    return this.pointed ?? (move === null ? null : this.lines[move]);
  }

  #changed() {
    this.#settle();
    this.#setting.onChange();
  }

  #settle() {
    this.pointed = null;
    this.#draw();
    const { explanation, grid, move } = this.level;
    const { title, summary, nudge, opening, views, conclusion, tooLong } = explanation;
    const heading = views.length > 1 ? `${views[grid].title}.` : "";
    const all = tooLong ? [] : this.lines.map((line) => line.text);
    const said = {
      nudge: [nudge.text],
      technique: [`${title}.`, summary, runSummary(this)],
      proof:
        move === null
          ? [opening.text, heading, ...all, conclusion.text]
          : [move ? "" : heading, this.lines[move]?.text],
    };
    this.announcement = said[this.stage].filter(Boolean).join(" ");
  }

  #draw() {
    const { level, pointed } = this;
    const { nudge, opening, conclusion } = level.explanation;
    let played = [nudge];
    if (this.stage === "proof") {
      played = [
        opening,
        ...(level.move === null ? [...this.lines, conclusion] : this.lines.slice(0, level.move + 1)),
      ];
      if (pointed && !played.includes(pointed)) played.push(pointed);
    }
    const shapes = shapesOfLines([...this.premises, ...played], this.#inHand);
    // The board lays out an array only once, so keep an old one that holds the same shapes.
    if (shapes.length === this.#shapes.length && shapes.every((shape, n) => shape === this.#shapes[n]))
      return;
    this.#shapes = shapes;
    if (!shapes.some(({ kind }) => kind === "arrow")) return;
    // The whole grid goes first, so that each arrow leaves room for those still to come.
    const routings = [
      routeWhole(level, level.grid),
      routeAhead({ ...proofView(level.position, level.explanation), shapes }),
    ];
    Promise.all(routings).then(() => this.#shapes === shapes && this.#setting.onChange());
  }
}

/** @type {(outer: Step, line: Line) => Subject | undefined} */
export function innerSubject(outer, { inner, position }) {
  const step = inner && outer.branches?.[inner[0]].steps[inner[1]];
  return step && position ? { position, step } : undefined;
}

/** The steps of a run by name, if there are several. @param {Player} player */
export function runSummary({ parts, t }) {
  if (parts.length < 2) return;
  const names = parts.map(({ explanation }) => explanation.title);
  return t("proof-run-summary", { count: parts.length, names: t.list(names, "unit") });
}
