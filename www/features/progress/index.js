// How the player is getting on: games, times, dailies and techniques.

import { html, nothing } from "lit/html.js";
import { FORMER_LEVELS, LEVELS } from "../../game/levels.js";
import { levelName } from "../../game/titles.js";
import { clock } from "../../i18n/clock.js";
import { courseProgress, resetCourse, techniqueStanding } from "../../store/course.js";
import { bestTime, countedGames, resetScores } from "../../store/scores.js";
import { buttons, menu } from "../../ui/buttons.js";
import { calendar } from "./calendar.js";
import { atLevel, dailies, finished, streak } from "./figures.js";

export { default as styles } from "./progress.css?inline";

/**
 * @import { Summary } from "../../store/games.js"
 * @import { App, Catalogue, Feature } from "../feature.js"
 */

/** The others are listed once one is solved, so that empty rows do not push the rest off a phone's screen. */
const LEVELS_ALWAYS_LISTED = 3;

/** @type {(app: App, games: Summary[]) => unknown} */
function totals({ t }, games) {
  const solved = finished(games);
  const figures = {
    solved: solved.length,
    unaided: solved.filter(({ hints }) => hints === 0).length,
    streak: streak(dailies(games), new Date()),
  };
  const tiles = Object.entries(figures).map(
    ([id, count]) => html`<li><b>${count}</b> ${t(`total-${id}`, { count })}</li>`,
  );
  return html`<ul class="totals">${tiles}</ul>`;
}

/** @type {(app: App, games: Summary[]) => unknown} */
function times({ t, store }, games) {
  /** @param {number} seconds */
  const time = (seconds) => (seconds ? clock(seconds) : "–");
  const levels = [...LEVELS.map(({ id }) => id), ...FORMER_LEVELS].filter(
    (id, index) => index < LEVELS_ALWAYS_LISTED || bestTime(store.records, id) || atLevel(games, id).solved,
  );
  const rows = levels.map((level) => {
    const { solved, usual } = atLevel(games, level);
    return html`<tr>
      <th scope="row">${levelName(level, t)}</th>
      <td>${solved}</td><td>${time(bestTime(store.records, level))}</td><td>${time(usual)}</td>
    </tr>`;
  });
  const headings = ["level", "solved", "best", "usual"].map(
    (id) => html`<th scope="col">${t(`times-${id}`)}</th>`,
  );
  return html`<table class="times"><thead><tr>${headings}</tr></thead><tbody>${rows}</tbody></table>
    <p class="muted">${t("times-note")}</p>`;
}

/**
 * The way into the course, and the techniques that the player has met.
 * @type {(app: App, games: Summary[], catalogue: Catalogue) => unknown}
 */
function techniques(app, games, catalogue) {
  const { t, store } = app;
  const rows = catalogue.map(({ id, name, drill }) => {
    const { solved, unaided, learnt, hints, due } = techniqueStanding(store.records, games, id);
    if (!drill || !(due || learnt || solved + hints > 0)) return nothing;
    const state = due ? "due" : learnt ? "learnt" : "met";
    const facts = [
      solved > 0 && t("standing-drills", { solved, unaided }),
      hints > 0 && t("standing-hints", { hints }),
    ];
    return html`<div class="row">
      <button @click=${() => app.run(due ? "review" : "lesson", id)}>
        <span>${name} <small>${facts.filter(Boolean).join(" · ")}</small></span>
        <span class="standing ${state}">${t(`standing-${state}`)}</span>
      </button>
    </div>`;
  });
  const course = {
    label: t("course-title"),
    note: t("course-progress", courseProgress(store.records)),
    run: () => app.run("course"),
  };
  return html`${menu("", [course])}<div class="list standings">${rows}</div>`;
}

/** @type {Feature["routes"]} */
export const routes = {
  async progress(app) {
    const { t, store } = app;
    let [games, catalogue] = await Promise.all([countedGames(store), app.techniques()]);
    let month = new Date();
    let isResetting = false;
    /** @param {number} by */
    const turn = (by) => {
      const first = new Date(month.getFullYear(), month.getMonth() + by, 1);
      if (first <= new Date()) month = first;
      app.redraw();
    };
    /** @param {boolean} value */
    const ask = (value) => {
      isResetting = value;
      app.redraw();
    };
    const reset = () => {
      resetScores(store.records);
      resetCourse(store.records);
      games = [];
      ask(false);
    };
    const body = () =>
      html`<div class="progress">
        <section>
          ${totals(app, games)}
          <h3>${t("progress-times")}</h3>${times(app, games)}
          <h3>${t("progress-dailies")}</h3>${calendar(app, dailies(games), month, turn)}
        </section>
        <section><h3>${t("progress-techniques")}</h3>${techniques(app, games, catalogue)}</section>
      </div>`;
    // Cancel takes the place of Reset, so that a double tap clears nothing.
    const footer = () =>
      isResetting
        ? html`<p class="muted" role="alert">${t("progress-reset-question")}</p>
            ${buttons([
              { label: t("cancel"), run: () => ask(false) },
              { label: t("progress-reset-yes"), run: reset },
            ])}`
        : buttons([
            { label: t("progress-reset"), run: () => ask(true) },
            { label: t("command-games"), run: () => app.open("games") },
          ]);
    return { dialog: { title: t("command-progress"), body, footer, size: "full" } };
  },
};
