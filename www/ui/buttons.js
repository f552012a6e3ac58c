// Buttons, and the actions that they stand for.

import { html, nothing } from "lit/html.js";
import { icon } from "./icons.js";

/**
 * @typedef {object} Action
 * @property {string} label
 * @property {() => unknown} run
 * @property {string} [note] A second line, in a menu.
 * @property {string} [icon]
 * @property {string} [key] The letter that does the same.
 * @property {boolean} [primary]
 *
 * @typedef {(Action | false | null | undefined)[]} Actions Those that do not apply can be left in as false.
 */

/** @type {(actions?: Actions) => Action[]} */
export const present = (actions = []) =>
  actions.filter((action) => typeof action === "object" && action !== null);

/** @param {Actions} [actions] */
export const buttons = (actions) =>
  present(actions).map(
    (action) =>
      html`<button type="button" class=${action.primary ? "primary" : ""} @click=${() => action.run()}>
        ${action.icon ? icon(action.icon) : nothing}${action.label}
      </button>`,
  );

/** @type {(label: string, picture: string, run: (event: Event) => unknown) => unknown} */
export const iconButton = (label, picture, run) =>
  html`<button type="button" class="plain" aria-label=${label} title=${label} @click=${run}>
    ${icon(picture)}
  </button>`;

/**
 * A button with a picture above its name. An idle one keeps its place and the focus.
 * @type {(action: Action, idle?: boolean) => unknown}
 */
export const toolButton = ({ label, icon: picture = "", run }, idle) =>
  html`<button class="tool" aria-disabled=${idle ? "true" : nothing} @click=${() => idle || run()}>
    ${icon(picture)}<span>${label}</span>
  </button>`;

/**
 * Large buttons in two columns, under a heading if there is one.
 * @type {(heading: string, actions: Actions) => unknown}
 */
export function menu(heading, actions) {
  const items = present(actions).map(
    ({ label, note, run }) =>
      html`<button @click=${() => run()}>${label} ${note ? html`<small>${note}</small>` : nothing}</button>`,
  );
  if (items.length === 0) return nothing;
  return html`${heading ? html`<h3>${heading}</h3>` : nothing}<div class="menu">${items}</div>`;
}
