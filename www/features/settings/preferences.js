// How the game looks and behaves.

import { html, nothing } from "lit/html.js";
import { hasHandMarks } from "../../game/sheet.js";
import { LOCALES } from "../../i18n/translator.js";
import { CHOICES } from "../../store/settings.js";
import { buttons, menu } from "../../ui/buttons.js";
import { checkbox, select } from "../../ui/fields.js";

/** @import { App, Screen } from "../feature.js" */

const SWITCHES = /** @type {const} */ (["shade", "clashes", "errors", "timer", "rating"]);

/** A language by its own name, so that anybody can find theirs. @param {string} locale */
function endonym(locale) {
  const name = new Intl.DisplayNames(locale, { type: "language" }).of(locale) ?? locale;
  return name[0].toLocaleUpperCase(locale) + name.slice(1);
}

/** @param {App} app */
function language(app) {
  const options = [
    { value: "", label: app.t("setting-language-auto") },
    ...LOCALES.map((value) => ({ value, label: endonym(value) })),
  ];
  return select(app.t("setting-language"), options, app.settings.language, (value) =>
    app.changeSettings({ language: value }),
  );
}

/** @type {(app: App, name: keyof typeof CHOICES) => unknown} */
function choice(app, name) {
  const options = CHOICES[name].map((value) => ({ value, label: app.t(`setting-${name}-${value}`) }));
  return select(app.t(`setting-${name}`), options, app.settings[name], (value) =>
    app.changeSettings({ [name]: value }),
  );
}

/** @type {(app: App) => Screen} */
export function preferences(app) {
  const { t } = app;
  let isAsking = false;
  /** @param {"fill-marks" | "trust-marks" | null} kind */
  const settleMarks = (kind) => {
    isAsking = false;
    if (kind) app.session.play({ kind });
    app.redraw();
  };
  /** @param {boolean} autoMarks */
  const setAutoMarks = (autoMarks) => {
    const { sheet, state } = app.session;
    app.changeSettings({ autoMarks });
    isAsking = autoMarks && state === "playing" && hasHandMarks(sheet);
    if (autoMarks && !isAsking && !sheet.complete) settleMarks("fill-marks");
  };
  const question = () =>
    html`<p class="muted" role="status">${t("auto-marks-question")}</p>
      <div class="row">
        ${buttons([
          { label: t("auto-marks-leave"), run: () => settleMarks(null) },
          { label: t("auto-marks-replace"), run: () => settleMarks("fill-marks") },
        ])}
      </div>`;
  const switches = () =>
    SWITCHES.map((name) =>
      checkbox(t(`setting-${name}`), app.settings[name], (on) => app.changeSettings({ [name]: on })),
    );
  const techniques = {
    label: t("techniques-title"),
    note: t("techniques-note"),
    run: () => app.open("techniques"),
  };
  const body = () =>
    html`<div class="preferences">
      ${language(app)}${choice(app, "theme")}
      <h3>${t("settings-playing")}</h3>
      ${choice(app, "entry")}${checkbox(t("setting-auto-marks"), app.settings.autoMarks, setAutoMarks)}
      ${isAsking ? question() : nothing}${switches()}
      <h3>${t("settings-hints")}</h3>
      ${choice(app, "notation")}${choice(app, "coordinates")}${menu("", [techniques])}
    </div>`;
  return { dialog: { title: t("command-settings"), body } };
}
