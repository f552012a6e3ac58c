// The Share dialog: a preview, the choices that shape it, and one form at a time.

import { live } from "lit/directives/live.js";
import { html, nothing } from "lit/html.js";
import { isAnnotated, LONGEST_CAPTION } from "../../game/annotations.js";
import { isLocalAddress } from "../../ui/address.js";
import { buttons } from "../../ui/buttons.js";
import { checkbox, select, withControl } from "../../ui/fields.js";
import { pictureActions, textActions } from "./actions.js";
import { FORMS, firstChoices, MODES, remember, THEMES } from "./choices.js";
import { dataUrl } from "./diagram.js";
import { FORMATS, losses } from "./formats.js";
import { formsOf } from "./forms.js";
import { prepare } from "./subject.js";

/**
 * @import { App, Screen, Visit } from "../feature.js"
 * @import { Choices } from "./choices.js"
 * @import { Subject } from "./subject.js"
 */

/** The ids of what a writer should know of a form. @type {(choices: Choices, subject: Subject) => string[]} */
function advice({ form, format, iframe }, { step, pencil }) {
  const isElement = form === "embed" && !iframe;
  const isDrawn = form === "picture" || form === "embed";
  return [
    form === "link" && (step ? "share-help-step" : "share-help-link"),
    form === "picture" && "share-help-picture",
    form === "text" && format === "post" && "share-help-text",
    isElement && "share-help-element",
    isDrawn && Boolean(step && (pencil.marks || pencil.notes)) && "share-proof-marks",
    isElement && Boolean(import.meta.env.SINGLE_FILE) && "share-needs-script",
    (form === "link" || form === "embed") && isLocalAddress() && "share-local",
  ].filter((id) => id !== false);
}

class Share {
  /**
   * @param {App} app
   * @param {Subject} subject
   */
  constructor(app, subject) {
    this.app = app;
    this.subject = subject;
    this.choices = firstChoices(app.store.records, subject);
    this.shown = this.#make();
  }

  #make() {
    const { form } = this.choices;
    const forms = formsOf(this.subject, this.choices, this.app.t);
    const picture = forms.picture();
    const made = { title: forms.title, picture, preview: dataUrl(picture), text: "", fault: "" };
    try {
      return form === "picture" ? made : { ...made, text: forms[form]() };
    } catch (error) {
      return { ...made, fault: this.app.t.error(error) };
    }
  }

  /** @param {Partial<Choices>} changed */
  #change(changed) {
    Object.assign(this.choices, changed);
    remember(this.app.store.records, this.subject, changed);
    this.shown = this.#make();
    this.app.notify(null);
  }

  #fields() {
    const { choices, subject } = this;
    const { t } = this.app;
    /** @param {"annotations" | "stacked" | "iframe"} name */
    const tick = (name) => checkbox(t(`share-${name}`), choices[name], (on) => this.#change({ [name]: on }));
    /** @type {(name: "theme" | "mode" | "format", values: string[]) => unknown} */
    const pick = (name, values) =>
      select(
        t(`share-${name}`),
        values.map((value) => ({ value, label: t(`share-${name}-${value}`) })),
        values.includes(choices[name]) ? choices[name] : values[0],
        (value) => this.#change({ [name]: value }),
      );
    const caption = html`<label class="field"><span>${t("share-caption")}</span>
      <input maxlength=${LONGEST_CAPTION} .value=${live(choices.caption)}
        @input=${withControl(({ value }) => this.#change({ caption: value }))} />
    </label>`;
    const own = [caption, isAnnotated(subject.pencil) && tick("annotations")];
    const hasBranches = (subject.explanation?.views.length ?? 0) > 1;
    const fields = {
      link: own,
      picture: [...own, pick("theme", ["light", "dark"]), hasBranches && tick("stacked")],
      text: [pick("format", ["post", ...FORMATS]), ...(choices.format === "post" ? own : [])],
      embed: [...own, !subject.step && pick("mode", MODES), pick("theme", THEMES), tick("iframe")],
    };
    return fields[choices.form].map((field) => field || nothing);
  }

  #losses() {
    const { form, format } = this.choices;
    const { position, pencil, step } = this.subject;
    const { t } = this.app;
    const lost = form === "text" && format !== "post" ? losses(format, position, pencil, step) : [];
    const warning = html`<ul>${lost.map(({ id, args }) => html`<li>${t(id, args)}</li>`)}</ul>
      <p>${t("export-use-link")}</p>`;
    return html`<div class="export-losses" role="status">${lost.length > 0 ? warning : nothing}</div>`;
  }

  body() {
    const { choices, shown } = this;
    const { t } = this.app;
    const tabs = FORMS.map(
      (form) =>
        html`<button aria-pressed=${form === choices.form}
          @click=${() => this.#change({ form })}>${t(`share-form-${form}`)}</button>`,
    );
    const hasGrid = choices.form === "text" && shown.text.trim().includes("\n");
    const text = html`<textarea readonly rows=${hasGrid ? 9 : 4} wrap=${hasGrid ? "off" : "soft"}
      aria-label=${t(`share-form-${choices.form}`)} .value=${shown.text}></textarea>`;
    // Text is its own preview, and a grid of candidates needs the whole width.
    const hasPreview = choices.form !== "text";
    const isBeside = hasPreview && shown.picture.width <= 1.5 * shown.picture.height;
    return html`<div class="share-forms" role="group" aria-label=${t("share-forms")}>${tabs}</div>
    <div class="share ${isBeside ? "beside" : ""}">
      ${hasPreview ? html`<img alt=${shown.title} src=${shown.preview} />` : nothing}
      <div>
        ${this.#fields()}${this.#losses()}
        ${shown.text ? text : nothing}${shown.fault ? html`<p role="alert">${shown.fault}</p>` : nothing}
        ${advice(choices, this.subject).map((id) => html`<p class="muted">${t(id)}</p>`)}
      </div>
    </div>`;
  }

  footer() {
    const { app, shown, choices } = this;
    const name = this.subject.step?.technique ?? "sudoku";
    if (choices.form === "picture") return buttons(pictureActions(app, shown.picture, name));
    return shown.text ? buttons(textActions(app, shown.text, choices.form, name)) : nothing;
  }
}

/** @type {(app: App, visit: Visit) => Promise<Screen | null>} */
export async function shareScreen(app, { data }) {
  if (app.onShow.state === "paused") return null;
  const share = new Share(app, await prepare(app.onShow, data));
  return {
    dialog: {
      title: app.t("command-share"),
      size: "wide",
      body: () => share.body(),
      footer: () => share.footer(),
    },
  };
}
