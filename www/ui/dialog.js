// The one modal dialog.

import { html, nothing, render } from "lit/html.js";
import { iconButton } from "./buttons.js";
import { ICONS } from "./icons.js";

/**
 * @import { Translator } from "../i18n/translator.js"
 *
 * @typedef {object} Dialog
 * @property {string | (() => string)} title
 * @property {() => unknown} body Drawn again at each redraw. It scrolls.
 * @property {() => unknown} [footer] Stays in view under the body.
 * @property {"wide" | "tall" | "full" | "beside"} [size] `tall` keeps one height, whatever it holds, and `full` is wide as well.
 *   `beside` is tall, and leaves the grid in view where there is room.
 * @property {(event: KeyboardEvent) => unknown} [onKey]
 */

export class Modal {
  /** @type {{ dialog: Dialog, element: HTMLDialogElement } | null} */
  #open = null;
  /** @type {WeakMap<Dialog, number>} So that a dialog which another has covered comes back as it was. */
  #scrolled = new WeakMap();
  #onClose;

  /** @param {() => void} onClose The person has asked to close it. */
  constructor(onClose) {
    this.#onClose = onClose;
  }

  /**
   * Each dialog gets a new element, so nothing typed or scrolled in one shows in the next.
   * @param {Dialog | undefined} dialog
   * @param {Translator} t
   * @param {unknown} banner Stands under the title.
   */
  draw(dialog, t, banner) {
    if (this.#open?.dialog !== dialog) this.#remove();
    if (!dialog) return;
    const isNew = !this.#open;
    this.#open ??= { dialog, element: this.#create(dialog) };
    const { element } = this.#open;
    const title = typeof dialog.title === "string" ? dialog.title : dialog.title();
    element.setAttribute("aria-label", title);
    render(
      html`<div class="sheet">
        <div class="row"><h2>${title}</h2>${iconButton(t("close"), ICONS.close, this.#onClose)}</div>
        ${banner}
        <div class="body" tabindex="0">${dialog.body()}</div>
        ${dialog.footer ? html`<div class="footer">${dialog.footer()}</div>` : nothing}
      </div>`,
      element,
    );
    // A phone's Back closes the element at once, even if the screen that it closed was one still loading above this.
    if (!element.open) element.showModal();
    if (!isNew) return;
    if (this.#scrolled.get(dialog))
      element.querySelector(".body")?.scrollTo(0, this.#scrolled.get(dialog) ?? 0);
  }

  /** @param {Dialog} dialog */
  #create(dialog) {
    const element = document.body.appendChild(document.createElement("dialog"));
    element.className = `panel ${dialog.size ?? ""}`;
    element.onclose = this.#onClose;
    // A selection that is dragged out of the dialog ends in a click outside it, and must not close it.
    let pressedOutside = false;
    element.onpointerdown = ({ target }) => {
      pressedOutside = target === element;
    };
    element.onclick = ({ target }) => {
      if (pressedOutside && target === element) this.#onClose();
    };
    return element;
  }

  #remove() {
    if (!this.#open) return;
    const { dialog, element } = this.#open;
    this.#scrolled.set(dialog, element.querySelector(".body")?.scrollTop ?? 0);
    this.#open = null;
    element.onclose = null;
    element.close();
    element.remove();
  }
}
