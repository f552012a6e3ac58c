// What hints may use, and in which order.

import { repeat } from "lit/directives/repeat.js";
import { html } from "lit/html.js";
import { DEFAULT_SETTINGS } from "../../store/settings.js";
import { buttons, iconButton } from "../../ui/buttons.js";
import { checkbox, select } from "../../ui/fields.js";
import { ICONS } from "../../ui/icons.js";

/**
 * @import { Technique } from "../../../dist/engine.js"
 * @import { App, Screen } from "../feature.js"
 */

const BY_HAND = { maxBranches: 3, maxMoves: 4 };

/** @type {(app: App, name: "maxBranches" | "maxMoves", label: string, counts: number[]) => unknown} */
function limit(app, name, label, counts) {
  const options = [0, ...counts].map((value) => ({
    value,
    label: value ? String(value) : app.t("limit-any"),
  }));
  return select(label, options, app.settings[name], (value) => app.changeSettings({ [name]: value }));
}

/** @type {(app: App) => Promise<Screen>} */
export async function techniques(app) {
  const { t } = app;
  const names = new Map((await app.techniques()).map(({ id, name }) => [id, name]));
  /** The player's order, with any technique that is new since it was saved at the end. */
  const ladder = () => [...new Set([...app.settings.order.filter((id) => names.has(id)), ...names.keys()])];

  /** @type {(id: Technique, index: number) => unknown} */
  function rung(id, index) {
    const name = names.get(id) ?? id;
    const { off } = app.settings;
    /** @param {boolean} on */
    const toggle = (on) =>
      app.changeSettings({ order: ladder(), off: on ? off.filter((other) => other !== id) : [...off, id] });
    /** @type {(by: number) => (event: Event) => void} */
    const move = (by) => (event) => {
      const order = ladder();
      if (!order[index + by]) return;
      [order[index], order[index + by]] = [order[index + by], id];
      app.changeSettings({ order });
      const pressed = /** @type {HTMLElement} */ (event.currentTarget);
      queueMicrotask(() => pressed.focus());
    };
    return html`<div class="row">
      ${checkbox(name, !off.includes(id), toggle)}
      ${iconButton(t("technique-earlier", { name }), ICONS.up, move(-1))}
      ${iconButton(t("technique-later", { name }), ICONS.down, move(1))}
    </div>`;
  }

  const { order, off, strictOrder, shortcut, maxBranches, maxMoves } = DEFAULT_SETTINGS;
  const presets = [
    {
      label: t("techniques-reset"),
      run: () => app.changeSettings({ order, off, strictOrder, shortcut, maxBranches, maxMoves }),
    },
    { label: t("techniques-by-hand"), run: () => app.changeSettings(BY_HAND) },
  ];
  const body = () =>
    html`<p>${t("techniques-help")}</p>
      <div class="row">${buttons(presets)}</div>
      ${checkbox(t("setting-shortcut"), app.settings.shortcut, (on) => app.changeSettings({ shortcut: on }))}
      ${limit(app, "maxBranches", t("limit-branches"), [2, 3, 4, 5, 6])}
      ${limit(app, "maxMoves", t("limit-moves"), [1, 2, 3, 4, 5, 6, 8, 10, 15, 20])}
      ${checkbox(t("setting-strict"), app.settings.strictOrder, (on) => app.changeSettings({ strictOrder: on }))}
      <div class="list">${repeat(ladder(), (id) => id, rung)}</div>`;
  return { dialog: { title: t("techniques-title"), body } };
}
