// A file of many puzzles: kept on the device, with what has been played marked.

import { html, nothing } from "lit/html.js";
import { countFilled } from "../../grid/geometry.js";
import { Problem } from "../../i18n/problem.js";
import {
  addCollection,
  describe,
  findCollection,
  readEntries,
  readEntry,
  removeCollection,
} from "../../store/collections.js";
import { buttons } from "../../ui/buttons.js";
import { form, submitButton } from "../../ui/fields.js";
import { ICONS, icon } from "../../ui/icons.js";
import { thumbnail } from "../../ui/thumbnail.js";
import { longList } from "./rows.js";

export { default as styles } from "./collection.css?inline";

/**
 * @import { Collection, Entry } from "../../store/collections.js"
 * @import { App, Feature } from "../feature.js"
 */

/** This many are sooner scrolled than searched. */
const SHORT_LIST = 20;

/** @type {(app: App, collection: Collection, entry: Entry, index: number) => Promise<void>} */
function play(app, { id, title }, { position, number, name, marks, notes }, index) {
  return app.admit({
    position,
    pencil: { ...(marks && { marks }), ...(notes && { notes }) },
    title: name || app.t("collection-game", { title, number: String(number) }),
    origin: { kind: "collection", collection: id, index },
  });
}

/**
 * Whether each puzzle that has a game is solved, by its givens, so that one solved anywhere counts in every list.
 * The latest played comes first.
 * @type {(app: App) => Promise<Map<string, boolean>>}
 */
async function played({ store }) {
  const solved = new Map();
  for (const { givens, finishedAt } of await store.games.list())
    solved.set(givens, solved.get(givens) || finishedAt !== null);
  return solved;
}

/** @type {Feature["commands"]} */
export const commands = {
  async "add-collection"(app, { title, entries, reasons }) {
    const { t, store } = app;
    const fresh = describe(title || t("collection-pasted", { when: new Date() }), entries, reasons);
    const isKept = await addCollection(store, fresh, entries).then(
      () => true,
      () => false,
    );
    app.home();
    app.open(`collection/${fresh.id}`);
    if (!isKept) app.notify({ text: t("collection-not-kept") });
  },

  async "next-in-collection"(app, { collection: id, index: last }) {
    const collection = await findCollection(app.store, id);
    if (!collection) throw new Problem("collection-gone");
    const solved = await played(app);
    for (let step = 1; step <= collection.count; step++) {
      const index = (last + step) % collection.count;
      const entry = await readEntry(app.store, id, index);
      if (entry && !solved.get(entry.position.givens)) return play(app, collection, entry, index);
    }
    app.notify({ text: app.t("collection-finished") });
  },
};

/** @type {(app: App, collection: Collection, entries: Entry[]) => Promise<void>} */
async function remove(app, collection, entries) {
  const { t, store } = app;
  await removeCollection(store, collection.id);
  app.home();
  const run = () => app.attempt(() => addCollection(store, collection, entries));
  app.notify({
    text: t("collection-removed", { title: collection.title }),
    action: { label: t("undo"), run },
  });
}

/** @type {Feature["routes"]} */
export const routes = {
  async collection(app, { params: [id] }) {
    const { t, store } = app;
    const collection = await findCollection(store, id);
    if (!collection) throw new Problem("collection-gone");
    const [entries, solved] = await Promise.all([readEntries(store, id), played(app)]);
    const list = longList(entries.length, app.redraw);
    const places = new Map(entries.map(({ position }, index) => [position.givens, index]));
    list.show(places.get([...solved.keys()].find((givens) => places.has(givens)) ?? "") ?? 0);

    /** @param {number} index */
    const row = (index) => {
      const entry = entries[index];
      const { number, name, position } = entry;
      const state =
        solved.has(position.givens) && t(solved.get(position.givens) ? "solved-title" : "collection-begun");
      const facts = [name, t("collection-givens", { count: countFilled(position.givens) }), state].filter(
        Boolean,
      );
      return html`<button @click=${() => app.attempt(() => play(app, collection, entry, index))}>
        ${thumbnail(position.digits)}
        <span>${t("collection-puzzle", { number: String(number) })} <small>${facts.join(" · ")}</small></span>
        ${solved.get(position.givens) ? icon(ICONS.tick) : nothing}
      </button>`;
    };
    /** @param {Record<string, string>} values */
    function goTo({ number }) {
      const index = entries.findIndex((entry) => entry.number === Number(number));
      app.notify(index < 0 ? { text: t("collection-no-such", { number }) } : null);
      if (index >= 0) list.show(index);
    }
    const finder = html`<div class="row">
      <label class="field"><span>${t("collection-go-to")}</span><input name="number" inputmode="numeric" /></label>
      ${submitButton(t("collection-go"))}
    </div>`;
    const skipped = html`<details>
      <summary>${t("collection-skipped", { count: collection.skipped })}</summary>
      ${collection.reasons.map((reason) => html`<p class="muted">${reason}</p>`)}
    </details>`;
    const counts = {
      count: collection.count,
      solved: entries.filter(({ position }) => solved.get(position.givens)).length,
    };
    const body = () =>
      html`<p class="muted">${t("collection-counts", counts)}</p>
        ${entries.length > SHORT_LIST ? form(goTo, finder) : nothing}${collection.skipped > 0 ? skipped : nothing}${list.draw(row)}`;
    const footer = () =>
      buttons([
        {
          label: t("collection-print"),
          run: () => app.open(`print/collection/${id}`),
        },
        { label: t("collection-remove"), run: () => app.attempt(() => remove(app, collection, entries)) },
      ]);
    return { dialog: { title: collection.title, body, footer, size: "tall" } };
  },
};
