// The element's frame around a scene, on screen and on paper.

import { html, nothing } from "lit/html.js";
import boardCss from "../board/board.css?inline";
import { stillBoard } from "../board/board.js";
import { puzzleOf } from "../game/sheet.js";
import { EMPTY_GRID } from "../grid/geometry.js";
import printCss from "../proof/print.css?inline";
import proofCss from "../proof/proof.css?inline";
import { progressBar } from "../ui/progress.js";
import { isSolverAbsent } from "./attributes.js";
import embedCss from "./embed.css?inline";

/**
 * @import { Position } from "../../dist/engine.js"
 * @import { Translator } from "../i18n/translator.js"
 * @import { Scene } from "./types.js"
 *
 * @typedef {object} State
 * @property {Translator} [t] Absent for the moment that the words take to load.
 * @property {Scene} [scene]
 * @property {unknown} [error]
 * @property {Position} [plain] The puzzle, if it can be drawn without the solver.
 * @property {boolean} isLoading
 * @property {boolean} isPrinting
 * @property {boolean} hasFallback Whether the writer has put a picture or text inside the element.
 * @property {{ done: number, total: number }} [progress]
 * @property {string} caption
 * @property {boolean} isAnnotated
 * @property {string} [link] To the full page.
 * @property {() => void} retry
 */

export const STYLES = [boardCss, proofCss, printCss, embedCss];

/** @type {(state: State, t: Translator) => unknown} */
function fault({ error, hasFallback, retry }, t) {
  const again = /** @type {any} */ (error).code === "download";
  // The writer's own picture can stand in for a solver that is missing, but not for a proof that is false.
  return html`<div class="fault" tabindex="0">
    <p role="alert"><b>Hence:</b> ${t.error(error)}</p>
    ${again ? html`<button @click=${retry}>${t("embed-retry")}</button>` : nothing}
    ${isSolverAbsent(error) && hasFallback ? html`<slot></slot>` : nothing}
  </div>`;
}

/** @type {(state: State, t: Translator) => unknown} */
function live({ scene, plain, isLoading, progress, link }, t) {
  const bar = progress ? progressBar(t("embed-search"), progress) : nothing;
  const waiting = () => (isLoading ? stillBoard(plain ?? puzzleOf(EMPTY_GRID)) : nothing);
  return html`<div class="stage">${scene?.board() ?? waiting()}</div>
    <div class="panel">
      ${scene ? scene.panel?.() : html`<p class="message">${t("embed-loading")} ${bar}</p>`}
      <footer>
        ${scene?.controls?.()}
        ${link ? html`<a href=${link} target="_blank" rel="noopener">${t("embed-full-page")}</a>` : nothing}
      </footer>
    </div>`;
}

/**
 * A browser does not wait before it prints, so an element that has not loaded prints what it has.
 * @type {(state: State, t: Translator) => unknown}
 */
function onPaper({ scene, plain, hasFallback }, t) {
  if (scene) return scene.printed();
  if (hasFallback) return html`<slot></slot>`;
  return plain ? stillBoard(plain) : html`<p>${t("embed-not-printed")}</p>`;
}

/** @type {(state: State, t: Translator) => unknown} */
function body(state, t) {
  if (state.error) return html`<div class="sheet">${fault(state, t)}</div>`;
  return html`<div class="sheet live" aria-busy=${!state.scene}>${live(state, t)}</div>
    ${state.isPrinting ? html`<div class="paper">${onPaper(state, t)}</div>` : nothing}`;
}

/** @param {State} state */
export function figure(state) {
  const { t, caption, isAnnotated, scene, error, hasFallback, isPrinting } = state;
  if (!t) return html`<figure><div class="sheet" aria-busy="true"></div></figure>`;
  const warning = isAnnotated ? html`<small>${t("link-unchecked")}</small>` : nothing;
  // A fallback has the caption in it already.
  const isCaptioned = (caption || isAnnotated) && !error && !(isPrinting && hasFallback && !scene);
  return html`<figure>${body(state, t)}${isCaptioned ? html`<figcaption>${caption}${warning}</figcaption>` : nothing}</figure>`;
}
