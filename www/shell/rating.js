// The rating of the puzzle, and its chart.

import { html, nothing } from "lit/html.js";
import { levelOf } from "../game/levels.js";
import { levelName } from "../game/titles.js";

/**
 * @import { Rating } from "../../dist/engine.js"
 * @import { App } from "../features/feature.js"
 */

/** The chart's top stands for at least this, so that an easy puzzle looks flat. */
const LEAST_TOP = 20;

/**
 * A bar for each step of the solution. A press opens the step under it; a key, the hardest of all.
 * @type {(app: App, path: Rating["path"]) => unknown}
 */
function chart(app, path) {
  const heights = path.map(({ score }) => Math.sqrt(score));
  const top = Math.max(LEAST_TOP, ...heights);
  /** @param {MouseEvent} event */
  const open = ({ detail, clientX, currentTarget }) => {
    const { left, width } = /** @type {Element} */ (currentTarget).getBoundingClientRect();
    const pressed = Math.max(
      0,
      Math.min(path.length - 1, Math.floor(((clientX - left) / width) * path.length)),
    );
    app.run("path-step", detail ? pressed : heights.indexOf(Math.max(...heights)));
  };
  const bars = heights.map((height, index) => `M${index + 0.5} ${top}v${-height}`).join("");
  return html`<button class="chart" title=${app.t("chart-help")} @click=${open}>
    <svg viewBox="0 0 ${path.length} ${top}" preserveAspectRatio="none" aria-hidden="true"><path d=${bars} /></svg>
    <small>${app.t("chart-help")}</small>
  </button>`;
}

/** @type {(app: App, study: import("./study.js").Study) => unknown} */
export function ratingLink(app, { rating }) {
  const { t, settings } = app;
  if (!settings.rating || !rating) return nothing;
  const { explainer, gaveUp } = rating;
  const level = levelOf(rating);
  const line = t(gaveUp ? "rating-line-at-least" : "rating-line", { level: levelName(level, t), explainer });
  return html`<button class="link rating" @click=${() => app.open("rating")}>${line}</button>`;
}

/** The rating, with its chart. @type {typeof ratingLink} */
export const ratingLine = (app, study) =>
  app.settings.rating && study.rating ? [ratingLink(app, study), chart(app, study.rating.path)] : nothing;
