// What if: a scratch grid for each case, on which the player enters what is forced and the engine checks it.

import { engine } from "../../engine/client.js";
import { digest } from "../../game/digest.js";
import { helpedBy, newGame, record } from "../../game/game.js";
import { apply } from "../../game/moves.js";
import { hasHandMarks, positionOf } from "../../game/sheet.js";
import { NO_DRAWING } from "../../grid/drawing.js";
import { digitsIn } from "../../grid/geometry.js";
import { ERASER } from "../../play/hand.js";
import { ask, marksOffer, proofCard } from "../../play/hints.js";
import { trouble } from "../../play/trouble.js";
import { copyAids } from "./aids.js";
import { casesCard, choosingCard } from "./what-if-cards.js";

/**
 * @import { Candidate, Cases, Position, Split, Step } from "../../../dist/engine.js"
 * @import { Session } from "../../play/session.js"
 * @import { Tool } from "../../play/types.js"
 * @import { App, Screen, Visit } from "../feature.js"
 * @typedef {{ split: Split, followed: Cases, shown: number }} Stage The cases after one move, and the one on show.
 */

/** The record that keeps the latest cases, with a digest of the position that they are `on`. */
const RECORD = "what-if";
const NOTHING_KEPT = {
  on: "",
  split: /** @type {Split} */ ({}),
  moves: /** @type {Candidate[][]} */ ([]),
  shown: 0,
};

/** @param {Cases} followed */
const movesOf = ({ cases }) => cases.map((each) => each.moves.map((move) => move.placed));

export class WhatIf {
  /** The candidate chosen in the chosen square, before the cases start, or 0. */
  digit = 0;
  /** Why the last input was refused. */
  refusal = "";
  /** @type {(Stage | undefined)[]} One for each point of the session's history, so that Undo and Redo work. */
  #stages = [];
  /** Moves are checked in turn, however fast they are typed. */
  #queue = Promise.resolve();
  #app;
  #position;

  /**
   * @param {App} app
   * @param {Position} position With its candidates.
   */
  constructor(app, position) {
    this.#app = app;
    this.#position = position;
    const { colours, markColours } = app.session.sheet;
    /** @type {Session} */
    this.session = app.newSession({
      game: newGame(position, { pencil: { colours, markColours } }),
      settings: () => app.session.settings,
      endless: true,
      tools: [this.#tool()],
      base: () => (this.stage ? casesCard(this, this.stage) : choosingCard(this)),
      onMove: () => this.#changed(),
    });
    copyAids(app.session, this.session);
    const [cell] = app.session.hand.selected.slice(-1);
    if (cell !== undefined) this.session.hand.choose(cell);
  }

  get stage() {
    return this.#stages[this.session.game.played];
  }

  /** Goes on with the cases that were left on this very position, if there are any. */
  async resume() {
    const { on, split, moves, shown } = this.#app.store.records.get(RECORD, NOTHING_KEPT);
    if (on !== digest(this.#position)) return;
    // A damaged record leaves a fresh start.
    const followed = await this.#check(split, moves).catch(() => undefined);
    if (followed?.cases[shown]) this.#record({ split, followed, shown });
  }

  /** @param {Split} split */
  start(split) {
    this.#inTurn(() => this.#follow(split, [], 0));
  }

  leave() {
    this.#app.close();
  }

  restart() {
    this.digit = 0;
    this.#record(undefined);
  }

  /** @param {number} index */
  show(index) {
    this.#inTurn(async () => {
      if (this.stage) this.#stages[this.session.game.played] = { ...this.stage, shown: index };
      this.#changed();
    });
  }

  /** Enters a digit in the case on show, or with none takes its last move back. @param {Candidate} [placed] */
  enter(placed) {
    this.#inTurn(() => this.#enter(placed));
  }

  /**
   * Plays moves that the engine has found, which is a hint, and which one Undo takes back. They are looked up in
   * their turn, after any still on their way.
   * @param {number} most It stops sooner where the cases prove something.
   */
  suggest(most) {
    this.#inTurn(async () => {
      const { stage } = this;
      if (!stage?.followed.cases[stage.shown].next) return;
      const { session } = this.#app;
      const { split, shown } = stage;
      let { followed } = stage;
      session.amend(helpedBy(session.game, followed.cases.length > 1 ? "cell-forcing" : "contradiction"));
      for (let count = 0; count < most; count++) {
        const { next } = followed.cases[shown];
        if (!next || (count > 0 && followed.step)) break;
        const moves = movesOf(followed);
        moves[shown].push(next);
        followed = await this.#check(split, moves);
        this.session.hand.choose(next.cell);
      }
      if (this.stage === stage) this.#record({ split, followed, shown });
    });
  }

  /**
   * Goes back to the game with the argument as its proof. It is the player's own, and so no hint.
   * @param {Step} step
   */
  finish(step) {
    const { session, t } = this.#app;
    this.leave();
    session.work(t("working-step"), async () => ({
      ...(await proofCard(session, this.#position, step)),
      help: "",
    }));
  }

  /** Enters in the game a digit whose case has filled the grid. @param {Candidate} candidate */
  adopt({ cell, digit }) {
    this.leave();
    this.#app.session.play({ kind: "digit", cells: [cell], digit });
  }

  /** @param {() => Promise<void>} action */
  #inTurn(action) {
    this.#queue = this.#queue.then(() => this.#app.attempt(action));
  }

  /** @param {Candidate} [placed] */
  async #enter(placed) {
    if (!this.stage) return;
    const { split, followed, shown } = this.stage;
    const moves = movesOf(followed);
    if (placed) moves[shown].push(placed);
    else if (!moves[shown].pop()) return;
    await this.#follow(split, moves, shown);
  }

  /** @type {(split: Split, moves: Candidate[][]) => Promise<Cases>} */
  #check(split, moves) {
    const { coordinates } = this.session.settings;
    return engine.call("followCases", [this.#position, { split, moves }, { coordinates }]);
  }

  /** @type {(split: Split, moves: Candidate[][], shown: number) => Promise<void>} */
  async #follow(split, moves, shown) {
    const { game } = this.session;
    try {
      const followed = await this.#check(split, moves);
      const { refusal } = followed.cases[shown];
      if (refusal) this.#tell(refusal);
      else if (this.session.game === game) this.#record({ split, followed, shown });
    } catch (error) {
      if (/** @type {{ code?: string }} */ (error).code !== "argument") throw error;
      this.#tell(this.#app.t.error(error));
    }
  }

  /** The session's own grid never changes: its history only counts the stages. @param {Stage | undefined} stage */
  #record(stage) {
    const { game } = this.session;
    this.#stages[game.played + 1] = stage;
    this.session.update(record(game, { kind: "draw", drawing: NO_DRAWING }));
  }

  #changed() {
    const { records } = this.#app.store;
    if (this.stage) {
      const { split, followed, shown } = this.stage;
      records.set(RECORD, { on: digest(this.#position), split, moves: movesOf(followed), shown });
    } else records.clear(RECORD);
    this.#tell("");
  }

  /** @param {string} refusal */
  #tell(refusal) {
    this.refusal = refusal;
    const { title, text } = this.session.card;
    this.session.say(refusal || [title, text, this.stage?.followed.summary].filter(Boolean).join("\n"));
  }

  /** @returns {Tool} */
  #tool() {
    return {
      id: "what-if",
      press: ({ hand, t }, key) => {
        if (key === ERASER && this.stage) return this.enter();
        if (hand.selected.length === 0) return this.#tell(t("choose-a-square"));
        if (this.stage) return this.enter({ cell: hand.cursor, digit: key });
        this.digit = key === this.digit ? 0 : Math.max(0, key);
        this.#tell("");
      },
      pick: ({ hand }, { cell, how }) => {
        const { followed, shown = 0 } = this.stage ?? {};
        const marks = digitsIn(followed?.cases[shown].position.candidates?.[cell] ?? 0);
        hand.choose(cell);
        this.digit = 0;
        this.refusal = "";
        if (how === "double" && marks.length === 1) this.enter({ cell, digit: marks[0] });
        return true;
      },
      key: (_, { key, ctrlKey, metaKey }) => {
        if (ctrlKey || metaKey) return false;
        const turn = { ",": -1, ".": 1 }[key];
        const { followed, shown = 0 } = this.stage ?? {};
        if (turn && followed) this.show((shown + turn + followed.cases.length) % followed.cases.length);
        return Boolean(turn);
      },
      view: () => ({ drag: false }),
    };
  }
}

/** A mistake must be seen to first, and marks made by hand may be unfinished. @param {App} app */
export function openWhatIf(app) {
  const { session } = app;
  ask(session, app.t("working-checking"), async () => {
    if (hasHandMarks(session.sheet)) return marksOffer(session, () => openWhatIf(app));
    app.open("what-if");
    return null;
  });
}

/** @type {(app: App, visit: Visit) => Promise<Screen | null>} */
export async function whatIfScreen(app, { signal }) {
  const { sheet, state } = app.session;
  if (state !== "playing") return null;
  // Forward and a reload come here without the command's check.
  if (await trouble(app.session, () => {}, { signal })) return app.run("what-if").then(() => null);
  const whatIf = new WhatIf(app, positionOf(sheet.complete ? sheet : apply(sheet, { kind: "fill-marks" })));
  await whatIf.resume();
  return { session: whatIf.session };
}
