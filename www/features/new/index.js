// Choosing a new puzzle.

import { html } from "lit/html.js";
import { engine } from "../../engine/client.js";
import { dailyLevel, dateOf } from "../../game/daily.js";
import { FAMOUS } from "../../game/famous.js";
import { LEVELS } from "../../game/levels.js";
import { puzzleOf } from "../../game/sheet.js";
import { levelName } from "../../game/titles.js";
import { listCollections } from "../../store/collections.js";
import { menu } from "../../ui/buttons.js";
import { form, withControl } from "../../ui/fields.js";

export { default as styles } from "./new.css?inline";

/**
 * @import { Engine } from "../../../dist/engine.js"
 * @import { Origin } from "../../game/game.js"
 * @import { App, Feature } from "../feature.js"
 */

const randomSeed = () => String(1 + Math.floor(Math.random() * 999_999));

/** @type {(app: App, request: Parameters<Engine["generate"]>[0], origin: Origin) => Promise<void>} */
function generate(app, request, origin) {
  app.home();
  return app.session.work(app.t("working-generating"), async ({ signal }) => {
    // Any try may be the last, so a count of them says nothing about the wait, and the bar shows none.
    await app.start({ position: await engine.call("generate", [request], { signal }), origin });
    return null;
  });
}

/** @type {Feature["commands"]} */
export const commands = {
  daily(app, /** @type {string} */ date = dateOf(new Date())) {
    const level = dailyLevel(date);
    return generate(app, { level, seed: date }, { kind: "daily", level, date });
  },
};

/** @type {Feature["routes"]} */
export const routes = {
  async new(app) {
    const { t, store } = app;
    let typed = "";
    /** @param {(typeof LEVELS)[number]} level */
    const begin = ({ id, request }) => {
      const seed = typed || randomSeed();
      store.records.set("page", { level: id });
      generate(app, { ...request, seed }, { kind: "generated", level: id, seed });
    };
    const levels = LEVELS.map((level) => ({
      label: levelName(level.id, t),
      note: t(`level-${level.id}-needs`),
      run: () => begin(level),
    }));
    const lists = (await listCollections(store)).map(({ id, title, count }) => ({
      label: title,
      note: t("new-collection-count", { count }),
      run: () => app.open(`collection/${id}`),
    }));
    const last = LEVELS.find(({ id }) => id === store.records.fields("page").level) ?? LEVELS[0];
    const remember = withControl(({ value }) => {
      typed = value.trim();
    });
    const seedField = html`<label class="field"><span>${t("new-seed")}</span>
        <input placeholder=${t("new-seed-any")} maxlength="40" size="10" @input=${remember} />
      </label>
      <p class="muted">${t("new-seed-help", { level: levelName(last.id, t) })}</p>`;
    const body = () => [
      html`<div class="new-own">${menu(t("new-bring"), app.actions("bring"))}</div>`,
      menu(t("new-levels"), [...app.actions("ready"), ...levels]),
      menu(t("new-more"), app.actions("new")),
      menu(t("new-collections"), lists),
      form(() => begin(last), seedField),
    ];
    return { dialog: { title: t("new-game"), body } };
  },

  famous(app) {
    const { t } = app;
    const choices = FAMOUS.map(({ name, author, givens }) => {
      const puzzle = {
        position: puzzleOf(givens),
        title: t("famous-title", { name, author }),
        origin: { kind: "famous" },
      };
      return { label: name, note: author, run: () => app.attempt(() => app.start(puzzle)) };
    });
    return { dialog: { title: t("command-famous"), body: () => menu("", choices) } };
  },
};
