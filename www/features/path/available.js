// Every step that applies now. Each family of techniques is listed as its search ends.

import { html, nothing } from "lit/html.js";
import { newLane } from "../../engine/client.js";
import { helpedBy } from "../../game/game.js";
import { positionOf } from "../../game/sheet.js";
import { CELLS, DIGITS, digitAt } from "../../grid/geometry.js";
import { squareName } from "../../grid/names.js";
import { offerRun } from "../../play/runs.js";
import { trouble } from "../../play/trouble.js";
import { buttons } from "../../ui/buttons.js";
import { checkbox, dropdown } from "../../ui/fields.js";
import { progressBar } from "../../ui/progress.js";
import { mostProgress, passes, sizeOf } from "./grouping.js";
import { Namer } from "./namer.js";
import { moveAmongRows, Rows, wasOpened } from "./rows.js";

/**
 * @import { Gain, Position, Step, Technique } from "../../../dist/engine.js"
 * @import { App, Catalogue, Screen, Visit } from "../feature.js"
 *
 * @typedef {object} Survey What has been found at one position, and how the player is looking at it.
 * @property {string} key
 * @property {Step[]} steps
 * @property {Map<Step, Gain>} gains
 * @property {Set<Technique>} searched
 * @property {Technique[]} gaveUp
 * @property {import("./grouping.js").Filter} filter
 * @property {boolean} byProgress
 */

const PAGE = 40;

/** A worker of its own, so that the search waits for no rating and holds up no row's name. */
const lane = newLane();

/** @type {Survey | undefined} Kept, so that coming back to the list takes no search. */
let last;

/** @type {(key: string) => Survey} */
function surveyOf(key) {
  if (last?.key === key) return last;
  const filter = { cell: -1, digit: 0, technique: "" };
  last = {
    key,
    steps: [],
    gains: new Map(),
    searched: new Set(),
    gaveUp: [],
    filter,
    byProgress: last?.byProgress ?? false,
  };
  return last;
}

/** @type {(app: App, survey: Survey, position: Position, wanted: Catalogue, signal: AbortSignal) => Promise<void>} */
async function search({ session, redraw }, survey, position, wanted, signal) {
  for (const family of new Set(wanted.map((entry) => entry.family))) {
    const techniques = wanted.filter((entry) => entry.family === family).map(({ id }) => id);
    const { steps, gaveUp } = await lane.call("steps", [position, { ...session.options, techniques }], {
      signal,
    });
    const gains = await lane.call("gains", [position, steps], { signal });
    for (const [index, step] of steps.entries()) survey.gains.set(step, gains[index]);
    for (const id of techniques) survey.searched.add(id);
    survey.steps.push(...steps);
    survey.gaveUp.push(...gaveUp);
    redraw();
  }
}

/** @type {(app: App, namer: Namer, survey: Survey, position: Position) => unknown} */
function filters({ t, session: { settings }, redraw }, namer, survey, { digits }) {
  const { filter, steps } = survey;
  /** @param {Partial<Survey["filter"]>} fields */
  const set = (fields) => {
    Object.assign(filter, fields);
    redraw();
  };
  const squares = CELLS.filter((cell) => !digitAt(digits, cell)).map((value) => ({
    value,
    label: squareName(value, settings),
  }));
  const techniques = [...new Set(steps.map(({ technique }) => technique))].map((id) => ({
    value: /** @type {string} */ (id),
    label: t("path-tally", {
      name: namer.technique(id),
      count: steps.filter(({ technique }) => technique === id).length,
    }),
  }));
  const digitChoices = DIGITS.map((value) => ({ value, label: `${value}` }));
  const choices = [
    dropdown(
      t("filter-square"),
      [{ value: -1, label: t("filter-any-square") }, ...squares],
      filter.cell,
      (cell) => set({ cell }),
    ),
    dropdown(
      t("filter-digit"),
      [{ value: 0, label: t("filter-any-digit") }, ...digitChoices],
      filter.digit,
      (digit) => set({ digit }),
    ),
    dropdown(
      t("filter-technique"),
      [{ value: "", label: t("filter-any-technique") }, ...techniques],
      filter.technique,
      (technique) => set({ technique }),
    ),
  ];
  /** @param {boolean} byProgress */
  const sort = (byProgress) => {
    survey.byProgress = byProgress;
    redraw();
  };
  return html`<div class="row filters">${choices}</div>
    ${checkbox(t("available-by-progress"), survey.byProgress, sort)}`;
}

/** @type {(app: App, visit: Visit) => Promise<Screen | null>} */
export async function availableScreen(app, { signal }) {
  const { session, settings, t } = app;
  if (session.state !== "playing" && session.state !== "reviewing") return null;
  // Forward and a reload come here without the command's check.
  if (await trouble(session, () => {}, { signal })) return app.run("available").then(() => null);
  const position = positionOf(session.sheet);
  const catalogue = await app.techniques();
  const namer = new Namer(app, catalogue);
  const rows = new Rows(app, namer, signal);
  const survey = surveyOf(JSON.stringify([position, session.options]));
  const listed = () => {
    const steps = survey.steps.filter((step) => passes(step, survey.filter));
    steps.sort((a, b) => namer.rank(a) - namer.rank(b) || sizeOf(a) - sizeOf(b));
    return survey.byProgress ? steps.sort(mostProgress(survey.gains)) : steps;
  };
  let [shown, isSearching] = [PAGE + Math.max(0, listed().findIndex(wasOpened)), false];
  session.amend(helpedBy(session.game, "available"));

  /** @param {boolean} costly */
  const unsearched = (costly) =>
    catalogue.filter(
      ({ id, costly: isCostly }) =>
        isCostly === costly &&
        id !== "trial-and-error" &&
        !settings.off.includes(id) &&
        !survey.searched.has(id),
    );
  /** @param {boolean} costly */
  async function begin(costly) {
    isSearching = true;
    app.redraw();
    await search(app, survey, position, unsearched(costly), signal).catch(
      (error) => signal.aborted || app.notify({ text: t.error(error) }),
    );
    lane.rest();
    isSearching = false;
    app.redraw();
  }
  // An empty list would say that there is no step, where Hint finds one.
  begin(false).then(() => {
    if (survey.steps.length === 0 && !signal.aborted) begin(true);
  });

  /** @type {(steps: Step[], index: number) => unknown} */
  function row(steps, index) {
    const step = steps[index];
    const gain = survey.gains.get(step);
    const actions = [{ label: t("steps-list"), run: () => app.open("available") }];
    const open = () => {
      const run = { position, steps, actions, kind: /** @type {const} */ ("choices") };
      session.work(t("working-step"), async () => offerRun(session, run, () => app.run("available"), index));
    };
    const badge = gain?.finishes ? t(`finishes-with-${gain.finishes}`) : undefined;
    const note = gain?.placed && !badge ? t("available-placed", { count: gain.placed }) : undefined;
    return rows.row(step, { position: () => position, open, badge, note });
  }

  function body() {
    const steps = listed();
    const more = () => {
      shown += PAGE;
      app.redraw();
    };
    const names = t.list(survey.gaveUp.map((id) => namer.technique(id)));
    const searching = progressBar(t("working-available"), {
      done: survey.searched.size,
      total: catalogue.length,
    });
    return html`${filters(app, namer, survey, position)}
      <p class="muted" role="status">${isSearching ? t("working-available") : t("available-count", { count: steps.length })}</p>
      ${isSearching ? searching : nothing}
      <div class="list steps">${steps.slice(0, shown).map((_, index) => row(steps, index))}</div>
      ${survey.gaveUp.length > 0 ? html`<p class="muted">${t("available-gave-up", { names })}</p>` : nothing}
      <div class="row">
        ${buttons([
          steps.length > shown && { label: t("available-more"), run: more },
          !isSearching &&
            unsearched(true).length > 0 && { label: t("available-rare"), run: () => begin(true) },
        ])}
      </div>`;
  }
  return { dialog: { title: t("command-available"), body, size: "beside", onKey: moveAmongRows } };
}
