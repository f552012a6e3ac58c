// What a list knows about its steps beyond their conclusions.

import { explain } from "../../proof/player.js";
import { BASIC_FAMILIES } from "./grouping.js";

/**
 * @import { Explanation, Position, Step, Technique } from "../../../dist/engine.js"
 * @import { App, Catalogue } from "../feature.js"
 */

export class Namer {
  /** @type {WeakMap<Step, Promise<Explanation>>} */
  #asked = new WeakMap();
  /** @type {WeakMap<Step, Explanation>} */
  #told = new WeakMap();
  #frame = 0;
  #app;
  #entries;

  /**
   * @param {App} app
   * @param {Catalogue} catalogue
   */
  constructor(app, catalogue) {
    this.#app = app;
    this.#entries = new Map(catalogue.map((entry, place) => [entry.id, { ...entry, place }]));
  }

  /** @param {Technique} id */
  technique(id) {
    return this.#entries.get(id)?.name ?? id;
  }

  /** The place of its technique in the catalogue, the easiest first. @param {Step} step */
  rank = (step) => this.#entries.get(step.technique)?.place ?? 0;

  /** @param {Step} step */
  isSingle = (step) => this.#entries.get(step.technique)?.family === "singles";

  /** @param {Step} step */
  isBasic = (step) => BASIC_FAMILIES.includes(this.#entries.get(step.technique)?.family ?? "");

  /** @type {(step: Step, position: () => Position) => Promise<Explanation>} */
  explain(step, position) {
    const { settings, t } = this.#app.session;
    const asked = this.#asked.get(step) ?? explain(position(), step, settings, t.locale);
    this.#asked.set(step, asked);
    return asked;
  }

  /**
   * The step's own name, such as M-Wing, and the rest that takes a call of the engine. Until that answers, its
   * technique's name.
   * @type {(step: Step, position: () => Position) => Partial<Explanation> & { title: string }}
   */
  heading(step, position) {
    const plain = { title: this.technique(step.technique) };
    if (this.isSingle(step)) return plain;
    if (!this.#asked.has(step))
      this.explain(step, position).then(
        (told) => {
          this.#told.set(step, told);
          cancelAnimationFrame(this.#frame);
          this.#frame = requestAnimationFrame(this.#app.redraw);
        },
        // Opening the step says what went wrong.
        () => {},
      );
    return this.#told.get(step) ?? plain;
  }
}
