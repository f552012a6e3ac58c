// The rest of the solution as a list, by the usual way or the shortest.

import { html, nothing } from "lit/html.js";
import { engine } from "../../engine/client.js";
import { helpedBy } from "../../game/game.js";
import { positionOf, puzzleOf } from "../../game/sheet.js";
import { applySteps, stuck } from "../../play/hints.js";
import { hasRoom } from "../../play/room.js";
import { positionBefore, runCard } from "../../play/runs.js";
import { trouble } from "../../play/trouble.js";
import { buttons } from "../../ui/buttons.js";
import { ignoreSecondClick } from "../../ui/double-click.js";
import { progressBar } from "../../ui/progress.js";
import { copy } from "../../ui/transfer.js";
import { forumPost, routineName } from "./forum.js";
import { folded } from "./grouping.js";
import { Namer } from "./namer.js";
import { moveAmongRows, Rows, wasOpened } from "./rows.js";

/**
 * @import { Path, Step } from "../../../dist/engine.js"
 * @import { Progress } from "../../engine/lane.js"
 * @import { Run } from "../../play/runs.js"
 * @import { App, Screen, Visit } from "../feature.js"
 */

/** @type {{ from: string, usual?: Path, shortest?: Path }} Kept, so that coming back to the list takes no search. */
let known = { from: "" };

/** The paths that have been found from a position. @param {string} from */
function pathsFrom(from) {
  if (known.from !== from) known = { from };
  return known;
}

/** How many steps there are of each name past the basics, the hardest first. @type {(app: App, namer: Namer, run: Run) => unknown} */
function summary({ t }, namer, run) {
  const { steps } = run;
  const counts = new Map();
  for (const [index, step] of [...steps.entries()].sort(([, a], [, b]) => namer.rank(b) - namer.rank(a))) {
    const { title } = namer.heading(step, () => positionBefore(run, index));
    if (!namer.isBasic(step)) counts.set(title, (counts.get(title) ?? 0) + 1);
  }
  const items = [...counts].map(
    ([name, count]) => html`<li>${count > 1 ? t("path-tally", { name, count }) : name}</li>`,
  );
  const hard = steps.filter((step) => !namer.isBasic(step)).length;
  return html`<h3>${t("path-steps", { count: steps.length })} · ${t("path-past-basics", { count: hard })}</h3>
    <ul class="tally">${items}</ul>`;
}

/** Plays the steps before the one on show, as one move. @type {(session: App["session"], steps: Step[]) => void} */
function skipAhead(session, steps) {
  const shown = session.opened?.player?.levels[0].step;
  const before = steps.slice(0, shown ? steps.indexOf(shown) : 0);
  ignoreSecondClick();
  if (before.length === 0) session.show(null);
  else applySteps(session, before);
}

/** @type {(app: App, visit: Visit) => Promise<Screen | null>} */
export async function pathScreen(app, { params: [way], signal }) {
  const { session, t } = app;
  if (session.state === "paused") return null;
  // Forward and a reload come here without the command's check.
  if (session.state !== "finished" && (await trouble(session, () => {}, { signal })))
    return app.run("path").then(() => null);
  const isShortest = way === "shortest";
  const position = session.state === "finished" ? puzzleOf(session.sheet.givens) : positionOf(session.sheet);
  const namer = new Namer(app, await app.techniques());
  const rows = new Rows(app, namer, signal);
  const isRoutine = isShortest ? namer.isBasic : namer.isSingle;
  const paths = pathsFrom(JSON.stringify([position, session.options]));
  const name = isShortest ? "shortest" : "usual";
  /** @type {{ path?: Path, progress?: Progress, failure?: string }} */
  const search = {};
  /** @param {typeof search} fields */
  const report = (fields) => {
    Object.assign(search, fields);
    app.redraw();
  };
  /** @param {Path} path */
  const found = (path) => {
    paths[name] = path;
    if (path.steps.length > 0) session.amend(helpedBy(session.game, "path"));
    report({ path });
  };
  if (paths[name]) found(paths[name]);
  else
    engine
      .call(isShortest ? "shortcut" : "solve", [position, session.options], {
        signal,
        onProgress: (progress) => report({ progress }),
      })
      .then(found, (error) => report({ failure: t.error(error) }));

  const canSkip = session.state === "playing" && hasRoom();
  /** @type {(path: Path) => Run} */
  const runOf = ({ steps, solved }) => ({
    position,
    steps,
    kind: "path",
    actions: [
      { label: t("steps-list"), run: () => app.open(isShortest ? "path/shortest" : "path") },
      canSkip && { label: t("path-skip"), run: () => skipAhead(session, steps) },
    ],
    end: solved
      ? undefined
      : {
          label: t("path-stalls-next"),
          run: () => session.show({ ...stuck(session), text: t("path-stalls") }),
        },
  });
  /** @type {(route: string, label: string, isOn: boolean) => unknown} */
  const tab = (route, label, isOn) =>
    html`<button aria-pressed=${isOn} @click=${() => isOn || app.replace(route)}>${label}</button>`;

  /** @param {Run} run */
  function list(run) {
    /** @param {number} index */
    const row = (index) =>
      rows.row(run.steps[index], {
        position: () => positionBefore(run, index),
        open: () => session.work(t("working-step"), () => runCard(session, run, index)),
        number: index + 1,
      });
    const groups = folded(run.steps, isRoutine).map((indices) => {
      if (indices.length === 1) return row(indices[0]);
      const steps = indices.map((index) => run.steps[index]);
      return html`<details ?open=${steps.some(wasOpened)}>
        <summary>${routineName(app, namer, steps)}</summary>${indices.map(row)}
      </details>`;
    });
    return html`<div class="list steps">${groups}</div>`;
  }

  function results() {
    const { path, progress, failure } = search;
    if (failure) return html`<p role="alert">${failure}</p>`;
    if (!path) return progressBar(t("working-solving"), progress);
    return html`${path.solved ? nothing : html`<p class="stall">${t(session.game.allowMany ? "path-stalls-many" : "path-stalls")}</p>`}
      ${summary(app, namer, runOf(path))}${list(runOf(path))}`;
  }
  const body = () =>
    html`<div class="row">${tab("path", t("path-usual"), !isShortest)}${tab("path/shortest", t("path-shortest"), isShortest)}</div>
      <p class="muted">${t(isShortest ? "path-shortest-means" : "path-usual-means")}</p>
      ${results()}`;
  /** @param {Path} path */
  const copyPost = async (path) => {
    await copy(forumPost(app, namer, runOf(path), { isRoutine, solved: path.solved }));
    app.notify({ text: t("copied") });
  };
  const footer = () => {
    const { path } = search;
    return buttons([
      path
        ? { label: t("path-copy"), run: () => app.attempt(() => copyPost(path)) }
        : { label: t("cancel"), run: () => app.close() },
    ]);
  };
  return { dialog: { title: t("command-path"), body, footer, size: "beside", onKey: moveAmongRows } };
}
