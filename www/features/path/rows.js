// Steps as the rows of a list. The one that is pointed at is drawn on the grid.

import { html, nothing } from "lit/html.js";
import { routeAhead } from "../../board/routing.js";
import { outcome } from "../../play/phrases.js";
import { proofView, shapesOf } from "../../proof/lines.js";
import { ignoreSecondClick } from "../../ui/double-click.js";

/**
 * @import { Explanation, Position, Step } from "../../../dist/engine.js"
 * @import { Card } from "../../play/types.js"
 * @import { App } from "../feature.js"
 * @import { Namer } from "./namer.js"
 * @typedef {{ position: () => Position, open: () => void, number?: number, badge?: string, note?: string }} Row
 */

/** Up to this size, a technique's name says all that its size would. */
const PLAIN_SIZE = 2;
/** A longer formula, or one of several lines, is cut down to its result. */
const LONGEST_FORMULA = 160;

/** @type {Step | undefined} The step that was last opened, so that its list comes back at its row. */
let opened;

/** @param {Step} step */
export const wasOpened = (step) => step === opened;

/** The step in the player's notation, unless that is sentences. @type {(app: App, told: Partial<Explanation>) => string} */
function formula({ session: { settings } }, { eureka, conclusion }) {
  if (settings.notation === "words" || !eureka || !conclusion) return "";
  const { text } = conclusion;
  const isLong = text.length > LONGEST_FORMULA || text.includes("\n");
  return isLong ? text.slice(Math.max(0, text.lastIndexOf("=>"))) : text;
}

/** The up and down arrows go from row to row. @param {KeyboardEvent} event */
export function moveAmongRows(event) {
  const turn = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  const target = /** @type {HTMLElement} */ (event.target);
  if (!turn || target.matches("select")) return;
  const shown = ".steps > .step, .steps summary, .steps [open] > .step";
  const rows = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(shown)]);
  event.preventDefault();
  rows[rows.indexOf(target) + turn]?.focus();
}

export class Rows {
  /** @type {Step | undefined} */
  #pointed;
  /** @type {Card | undefined} What draws that step. */
  #preview;
  #app;
  #namer;
  #signal;

  /**
   * @param {App} app
   * @param {Namer} namer
   * @param {AbortSignal} signal Aborts when the list is left, and the grid is then as it was.
   */
  constructor(app, namer, signal) {
    this.#app = app;
    this.#namer = namer;
    this.#signal = signal;
    const { session } = app;
    const before = session.opened;
    signal.addEventListener("abort", () => session.opened === this.#preview && session.show(before));
  }

  /** @type {(step: Step, row: Row) => unknown} */
  row(step, { position, open, number, badge, note }) {
    const app = this.#app;
    const told = this.#namer.heading(step, position);
    const { title, size = 0 } = told;
    const written = formula(app, told);
    const showsSize = size > PLAIN_SIZE && written !== told.conclusion?.text;
    const details = [!written && outcome(app.session, step), showsSize && app.t("step-size", { size }), note];
    const more = details.filter(Boolean).join(" · ");
    // Opening the step says what went wrong.
    const point = () => this.#point(step, position).catch(() => {});
    const press = () => {
      opened = step;
      ignoreSecondClick();
      app.home();
      open();
    };
    return html`<button class="step" aria-current=${step === this.#pointed ? "true" : nothing} ?autofocus=${wasOpened(step)}
      @click=${press} @focus=${point} @mousemove=${point}>
      ${number ? html`<span class="number">${number}</span>` : nothing}
      <span>
        ${title} ${badge ? html`<mark>${badge}</mark>` : nothing}
        <small>${more}</small>${written ? html`<code>${written}</code>` : nothing}
      </span>
    </button>`;
  }

  /** @type {(step: Step, position: () => Position) => Promise<void>} */
  async #point(step, position) {
    if (step === this.#pointed) return;
    this.#pointed = step;
    const isWanted = () => step === this.#pointed && !this.#signal.aborted;
    const told = await this.#namer.explain(step, position);
    const view = { ...proofView(position(), told), shapes: shapesOf(told, 0), routedOnly: true };
    if (isWanted()) await routeAhead(view);
    if (!isWanted()) return;
    this.#preview = { away: true, view };
    this.#app.session.show(this.#preview);
  }
}
