// The list of saved games.

import { repeat } from "lit/directives/repeat.js";
import { html, nothing } from "lit/html.js";
import { titleOf } from "../../game/titles.js";
import { countFilled } from "../../grid/geometry.js";
import { clock } from "../../i18n/clock.js";
import { Problem } from "../../i18n/problem.js";
import { buttons, iconButton } from "../../ui/buttons.js";
import { form, submitButton } from "../../ui/fields.js";
import { ICONS } from "../../ui/icons.js";
import { thumbnail } from "../../ui/thumbnail.js";
import { pickFile } from "../../ui/transfer.js";

/**
 * @import { Game } from "../../game/game.js"
 * @import { Summary } from "../../store/games.js"
 * @import { App, Feature } from "../feature.js"
 */

const PAGE = 30;
const LONGEST_TITLE = 120;

/** @type {(app: App, id: string) => Promise<Game>} */
async function gameOf(app, id) {
  if (id === app.session.game.id) return app.session.game;
  const game = await app.store.games.load(id).catch((problem) => {
    throw new Problem("game-unreadable", { cause: app.t.error(problem) });
  });
  if (!game) throw new Problem("game-gone");
  return game;
}

/** @type {(app: App, id: string, title: string) => Promise<void>} */
async function rename(app, id, title) {
  const game = { ...(await gameOf(app, id)), title };
  if (id === app.session.game.id) app.session.amend(game);
  else app.store.games.save(game);
}

/** @type {(app: App, summary: Summary) => string} */
function progress({ t, session }, { id, digits, seconds, savedAt, finishedAt }) {
  return [
    finishedAt === null ? t("game-to-go", { count: 81 - countFilled(digits) }) : t("solved-title"),
    clock(seconds),
    id === session.game.id ? t("game-open") : t("game-played", { when: new Date(savedAt) }),
  ].join(" · ");
}

/** @type {Feature["routes"]} */
export const routes = {
  async games(app, { signal }) {
    const { t, store } = app;
    if (store.games.has(app.session.game.id)) store.games.save(app.session.game);
    let summaries = await store.games.list();
    let shown = PAGE;
    let renaming = "";
    /** @type {Map<string, { summary: Summary, game: Game | null }>} Their rows stay, so that no other slides under the finger. */
    const deleted = new Map();
    const refresh = async () => {
      const kept = (await store.games.list()).filter(({ id }) => !deleted.has(id));
      summaries = [...kept, ...[...deleted.values()].map(({ summary }) => summary)].sort(
        (a, b) => b.savedAt - a.savedAt,
      );
      app.redraw();
    };
    store.listen(({ kind }) => kind !== "record" && app.attempt(refresh), signal);

    /** @param {Summary} summary */
    async function remove(summary) {
      const game = await gameOf(app, summary.id).catch(() => null);
      await store.games.remove([summary.id]);
      deleted.set(summary.id, { summary, game });
      await refresh();
    }
    /** @type {(title: string, game: Game | null) => unknown} */
    function deletedRow(title, game) {
      /** @param {Game} game */
      const restore = (game) => {
        deleted.delete(game.id);
        store.games.save(game);
      };
      return html`<div class="row deleted">
        ${buttons([game && { label: t("undo"), run: () => restore(game) }])}
        <span class="muted" role="status">${t("game-deleted", { title })}</span>
      </div>`;
    }

    /** @param {string} id */
    const edit = (id) => {
      renaming = id;
      app.redraw();
      queueMicrotask(() =>
        /** @type {HTMLInputElement | null} */ (document.querySelector("dialog [name=title]"))?.select(),
      );
    };
    /** @param {Summary} summary */
    const renamer = (summary) =>
      form(
        ({ title }) =>
          app.attempt(() =>
            rename(app, summary.id, title.trim())
              .then(refresh)
              .then(() => edit("")),
          ),
        html`<div class="row">
          <label class="field"><span class="sr">${t("game-name")}</span>
            <input name="title" maxlength=${LONGEST_TITLE} .value=${titleOf(summary, t)} />
          </label>
          ${submitButton(t("game-rename-done"))}${buttons([{ label: t("cancel"), run: () => edit("") }])}
        </div>`,
      );
    /** @param {Summary} summary */
    function row(summary) {
      if (summary.id === renaming) return renamer(summary);
      const title = titleOf(summary, t);
      const gone = deleted.get(summary.id);
      if (gone) return deletedRow(title, gone.game);
      const open = () => app.attempt(async () => app.openGame(await gameOf(app, summary.id)));
      return html`<div class="row">
        <button @click=${open}>${thumbnail(summary.digits)}<span>${title} <small>${progress(app, summary)}</small></span></button>
        ${iconButton(t("game-rename", { title }), ICONS.pencil, () => edit(summary.id))}
        ${iconButton(t("game-delete", { title }), ICONS.bin, () => app.attempt(() => remove(summary)))}
      </div>`;
    }
    const more = () => {
      shown += PAGE;
      app.redraw();
    };
    /** It outlasts the forms of its row, so that the focus can stay in it. @param {Summary} summary */
    const item = (summary) => html`<div>${row(summary)}</div>`;
    const body = () =>
      html`${summaries.length === 0 ? html`<p>${t("games-none")}</p>` : nothing}
        <div class="list">${repeat(summaries.slice(0, shown), ({ id }) => id, item)}</div>
        ${buttons([summaries.length > shown && { label: t("games-more"), run: more }])}`;
    const footer = () =>
      buttons([
        { label: t("games-export"), run: () => app.run("back-up") },
        { label: t("games-import"), run: () => pickFile((file) => app.run("open-file", file)) },
        { label: t("games-safety"), run: () => app.open("saving") },
      ]);
    return { dialog: { title: t("command-games"), body, footer } };
  },
};
