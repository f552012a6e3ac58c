// The reading beside its picture, for the player to correct and then play.

import { html, svg } from "lit/html.js";
import { engine } from "../../engine/client.js";
import { newGame } from "../../game/game.js";
import { pencilOf, puzzleOf } from "../../game/sheet.js";
import { columnOf, digitAt, rowOf, withDigit } from "../../grid/geometry.js";
import { squareName } from "../../grid/names.js";
import { describeSquares } from "../../play/phrases.js";
import { MARK_TOOL, NOTE_TOOL } from "../../play/tools.js";
import { diagnosis } from "../../play/trouble.js";
import { catchUp, earlierGame } from "./earlier.js";
import { canvasOf, straighten } from "./straighten.js";

/**
 * @import { Reading } from "../../engine/picture/types.js"
 * @import { Session } from "../../play/session.js"
 * @import { Card, Tool } from "../../play/types.js"
 * @import { App } from "../feature.js"
 */

const SIDE = 900;
/** How many squares across the picture shows while one is chosen. */
const CLOSE_UP = 2;
const FEW_DOUBTS = 3;

/** @param {Reading} reading */
function gameOf({ position, notes }) {
  const marks = position.candidates?.map((mask, cell) => mask & ~(notes?.[cell] ?? 0));
  return newGame({ ...position, candidates: null }, { pencil: { marks, notes: notes ?? undefined } });
}

export class Checking {
  #app;
  #canvas;
  #keep;
  /** The doubtful squares that the player has not yet answered. */
  #doubts;
  #hasPlayedDigits;

  /**
   * @param {App} app
   * @param {ImageData} image
   * @param {Reading} reading
   * @param {(corrected: Reading) => void} keep Hears each correction.
   */
  constructor(app, image, reading, keep) {
    this.#keep = () => keep({ ...reading, ...this.#corrected() });
    this.#app = app;
    this.#canvas = canvasOf(straighten(image, reading.corners, SIDE));
    this.#doubts = [...reading.unsure];
    this.#hasPlayedDigits = reading.position.digits !== reading.position.givens;
    this.givensKnown = reading.givensKnown;
    let tapped = -1;
    /** @type {Tool} */
    const correcting = {
      id: "digit",
      label: "tool-digit",
      press: (_, key) => this.#write(Math.max(0, key)),
      pick: (session, { cell, how }) => {
        if (how === "double") return true;
        // A doubtful square is chosen for the player, so its first tap is no second one.
        const isSecondTap = how === "press" && tapped === cell && session.hand.selected[0] === cell;
        tapped = cell;
        if (isSecondTap) this.#switchOwner();
        else session.hand.choose(cell);
        return true;
      },
    };
    /** @type {Session} */
    this.session = app.newSession({
      game: gameOf(reading),
      endless: true,
      tools: [correcting, MARK_TOOL, NOTE_TOOL],
      base: () => this.#card(),
      onMove: this.#keep,
    });
    // Past a few, the whole picture matters more: the grid may have been badly found.
    if (this.#doubts.length > 0 && this.#doubts.length <= FEW_DOUBTS)
      this.session.hand.choose(this.#doubts[0]);
    this.session.said = this.#card().text ?? "";
  }

  /** @returns {Partial<Reading>} */
  #corrected() {
    const { givens, digits, marks, notes } = this.session.sheet;
    const candidates = marks.map((mask, cell) => mask | notes[cell]);
    return { position: { givens, digits, candidates }, notes, unsure: this.#doubts };
  }

  /** @type {(digit: number, isGiven: boolean) => void} */
  #set(digit, isGiven) {
    const { session } = this;
    const { sheet, hand } = session;
    const givens = withDigit(sheet.givens, hand.cursor, isGiven ? digit : 0);
    const digits = withDigit(sheet.digits, hand.cursor, digit);
    session.play(
      { kind: "rewrite", givens, digits },
      describeSquares(session, { ...sheet, givens, digits }, [hand.cursor]),
    );
  }

  /** @param {number} digit */
  #write(digit) {
    const { sheet, hand } = this.session;
    if (hand.selected.length === 0) return;
    // The reader tells givens from played digits only once they make a whole puzzle, so one more is the player's.
    const isGiven = digitAt(sheet.digits, hand.cursor)
      ? digitAt(sheet.givens, hand.cursor) > 0
      : !this.#hasPlayedDigits;
    this.#set(digit, isGiven);
    if (this.#doubts.includes(hand.cursor)) this.#settle();
  }

  #switchOwner() {
    const { sheet, hand } = this.session;
    this.#set(digitAt(sheet.digits, hand.cursor), !digitAt(sheet.givens, hand.cursor));
  }

  /** The chosen square is as it should be, so on to the next doubtful one. */
  #settle() {
    const { hand } = this.session;
    this.#doubts = this.#doubts.filter((cell) => cell !== hand.cursor);
    if (this.#doubts.length > 0) hand.choose(this.#doubts[0]);
    else hand.selected = [];
    this.#keep();
    this.session.say(this.#card().text ?? "");
  }

  /** The straightened picture with the doubtful squares ringed, or a close-up of the chosen square. */
  #picture() {
    const [chosen] = this.session.hand.selected;
    const across = chosen === undefined ? 9 : CLOSE_UP;
    const [left, top] = [columnOf, rowOf].map((of) =>
      chosen === undefined ? 0 : of(chosen) + 0.5 - across / 2,
    );
    const frame = `width:${900 / across}%;left:${(-100 * left) / across}%;top:${(-100 * top) / across}%`;
    const rings = this.#doubts.map(
      (cell) => svg`<circle cx=${columnOf(cell) + 0.5} cy=${rowOf(cell) + 0.5} r="0.54" />`,
    );
    return html`<div class="photo" role="img" aria-label=${this.#app.t("picture-label")}>
      <div .style=${frame}>${this.#canvas}<svg viewBox="0 0 9 9">${rings}</svg></div>
    </div>`;
  }

  /** @returns {Card} */
  #card() {
    const { t } = this.#app;
    const { sheet, hand, settings } = this.session;
    const [chosen] = hand.selected;
    const common = {
      body: () => this.#picture(),
      view: { doubtful: this.#doubts, drag: false, highlight: 0, shaded: [] },
      next: { label: t("picture-play"), run: () => this.#play() },
    };
    if (chosen === undefined) {
      const sure = this.givensKnown ? "picture-clean" : "picture-clean-no-givens";
      return {
        ...common,
        kind: "picture",
        text: this.#doubts.length > 0 ? t("picture-doubts", { count: this.#doubts.length }) : t(sure),
        actions: [
          { label: t("corners-title"), run: () => this.#app.open("corners") },
          { label: t("cancel"), run: () => this.#app.home() },
        ],
      };
    }
    const facts = {
      square: squareName(chosen, settings),
      digit: digitAt(sheet.digits, chosen),
      count: this.#doubts.length,
    };
    const isDoubtful = this.#doubts.includes(chosen);
    const owner = digitAt(sheet.givens, chosen) ? "picture-make-mine" : "picture-make-given";
    return {
      ...common,
      kind: "picture-square",
      text: t(isDoubtful ? "picture-ask" : "picture-correct", facts),
      actions: [
        { label: t(isDoubtful ? "picture-right" : "done"), run: () => this.#settle() },
        facts.digit > 0 && { label: t(owner), run: () => this.#switchOwner() },
      ],
    };
  }

  /** @type {(givens: string, allowMany?: boolean) => Promise<void>} */
  #start(givens, allowMany) {
    const { sheet } = this.session;
    return this.#app.start({
      position: { givens, digits: sheet.digits, candidates: null },
      pencil: pencilOf(sheet),
      origin: { kind: "picture" },
      allowMany,
    });
  }

  #play() {
    const { session } = this;
    const { t } = this.#app;
    session.work(t("working-checking"), async (call) => {
      const earlier = await earlierGame(this.#app, session.sheet, call);
      if (earlier) {
        catchUp(this.#app, earlier, session.sheet);
        return null;
      }
      const { givens, digits } = session.sheet;
      /** @param {string} clues */
      const count = async (clues) => (await engine.call("check", [puzzleOf(clues)], call)).solutions;
      const solutions = await count(givens);
      // Givens that were taken for the player's leave too little to go on. All the digits together may do.
      const clues = solutions === 1 ? givens : solutions > 1 && (await count(digits)) === 1 && digits;
      if (clues) return this.#start(clues).then(() => null);
      const card = await diagnosis(session, { givens, solutions, cause: t("picture-no-solution") }, call);
      const [suspect] = card.view?.flagged ?? [];
      const look = () => {
        this.#doubts = [...(card.view?.flagged ?? [])];
        if (suspect !== undefined) session.hand.choose(suspect);
        session.show(null);
      };
      return {
        ...card,
        actions: [
          solutions > 1 && {
            label: t("go-on-anyway"),
            run: () => this.#app.attempt(() => this.#start(givens, true)),
          },
        ],
        next: { label: t("picture-look"), run: look },
      };
    });
  }
}
