// How to play, and what a rating means.

import { html, nothing } from "lit/html.js";
import { levelOf } from "../../game/levels.js";
import { levelName } from "../../game/titles.js";
import { buttons } from "../../ui/buttons.js";

/** @import { App, Feature } from "../feature.js" */

const INPUTS = {
  touch: ["square", "key", "drag", "double", "none"],
  keyboard: ["arrows", "mark", "note", "tool", "hint", "proof", "undo", "copy", "pause"],
};

/** @param {App} app */
function help(app) {
  const { t } = app;
  const lettered = [...app.actions("grid", true), ...app.actions("ask", true)].flatMap(({ key, label }) =>
    key ? [html`<dt>${key.toUpperCase()}</dt><dd>${label}</dd>`] : [],
  );
  /** @param {string} id */
  const row = (id) => html`<dt>${t(`help-${id}-input`)}</dt><dd>${t(`help-${id}-effect`)}</dd>`;
  const article = html`<p><a href="article.html">${t("help-article")}</a></p>`;
  return html`<p class="prose">${t("help-rules")}</p>
    <h3>${t("help-touch")}</h3>
    <dl>${INPUTS.touch.map(row)}</dl>
    <h3>${t("help-keyboard")}</h3>
    <dl>${INPUTS.keyboard.map(row)}${lettered}</dl>
    <p class="prose">${t("help-private")}</p>
    ${import.meta.env.SINGLE_FILE ? nothing : article}`;
}

/** @type {Feature["routes"]} */
export const routes = {
  help: (app) => ({ dialog: { title: app.t("command-help"), body: () => help(app) } }),

  async rating(app) {
    const { t } = app;
    const rating = await app.rating();
    if (!rating) return null;
    const { explainer, score, path, gaveUp } = rating;
    const level = levelOf(rating);
    const scores = path.map((step) => step.score);
    const showHardest = () => {
      app.close();
      app.run("path-step", scores.indexOf(Math.max(...scores)));
    };
    const body = () =>
      html`<dl>
          <dt>${levelName(level, t)}</dt>
          <dd>${t("rating-level", { needs: t(`level-${level}-needs`) })}</dd>
          <dt>${t("rating-explainer", { explainer })}</dt>
          <dd>${t("rating-explainer-means")} ${gaveUp ? t("rating-gave-up") : nothing}</dd>
          <dt>${t("rating-effort", { score })}</dt>
          <dd>${t("rating-effort-means", { steps: path.length })}</dd>
          <dt>${t("rating-chart")}</dt>
          <dd>${t("rating-chart-means")}</dd>
        </dl>
        <div class="row">${buttons([{ label: t("rating-hardest"), run: showHardest }])}</div>`;
    return { dialog: { title: t("rating-title"), body } };
  },
};
