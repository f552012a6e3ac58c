// The page's state, and the `App` through which features reach it.

import { engine, setLocale } from "../engine/client.js";
import { chooseLocale, translator } from "../i18n/translator.js";
import { Session } from "../play/session.js";
import { WRITING_TOOLS } from "../play/tools.js";
import { hintOptions, readSettings } from "../store/settings.js";
import { Modal } from "../ui/dialog.js";
import { admit, freshGame, lastGame, start, startLine } from "./arrivals.js";
import { Trail } from "./history.js";
import { addedTools, COMMANDS, load } from "./registry.js";
import { Screens } from "./screens.js";
import { Table } from "./table.js";

/**
 * @import { App, Catalogue } from "../features/feature.js"
 * @import { Translator } from "../i18n/translator.js"
 * @import { Settings } from "../store/settings.js"
 * @import { News, Store } from "../store/store.js"
 * @import { Notice } from "../ui/notice.js"
 * @import { Place } from "./history.js"
 */

/** @param {Settings} settings */
export const localeFor = ({ language }) => chooseLocale([language, ...navigator.languages].filter(Boolean));

/** @implements {App} */
export class Page {
  /** @type {Notice | null} */
  notice = null;
  /** @type {App["update"]} */
  update = null;
  /** @type {(page: Page) => void} Nothing is drawn until there is a game. */
  draw = () => {};
  modal = new Modal(() => this.close());
  #drawing = false;
  #running = 0;
  #wasFailing = false;
  /** @type {Promise<Catalogue> | undefined} */
  #catalogue;
  #trail = new Trail((place, isElsewhere) =>
    isElsewhere ? this.arrive(place) : this.screens.follow(place.routes),
  );

  /**
   * @param {Store} store
   * @param {Translator} t
   */
  constructor(store, t) {
    this.store = store;
    this.t = t;
    this.settings = readSettings(store.records);
    /** @type {App["addedTools"]} */
    this.addedTools = addedTools(this);
    /** @type {Table} */
    this.table = new Table(this, (game, isSaved) => {
      // From here on a reload should bring back the game, not the link.
      this.#trail.set(isSaved && store.state === "saved" ? { game, link: "" } : { game });
    });
    /** @type {Screens} */
    this.screens = new Screens(this, (routes) => {
      this.#trail.set({ routes });
      this.redraw();
    });
    store.listen((news) => this.#hear(news));
  }

  get session() {
    return this.table.session;
  }

  /** @returns {Session} */
  get onShow() {
    return this.screens.session ?? this.session;
  }

  get isBusy() {
    return this.#running > 0;
  }

  /** Draws once, however many changes come together. */
  redraw = () => {
    if (this.#drawing) return;
    this.#drawing = true;
    queueMicrotask(() => {
      this.#drawing = false;
      this.draw(this);
    });
  };

  /** Opens what an entry of the browser's history, or a new address, stands for. @param {Place} place */
  async arrive({ game, link, routes } = this.#trail.place) {
    const [, line] = /^p=([\d.]{81})$/.exec(link) ?? [];
    if (line) await startLine(this, line);
    else if (!this.session || (!link && game && game !== this.session.game.id))
      this.table.show(await lastGame(this, game));
    else this.#trail.set({ game: this.session.game.id });
    if (link && !line) this.run("open-address", link).then(() => this.screens.follow(routes));
    else this.screens.follow(routes);
  }

  /** @type {App["open"]} */
  open(route, data) {
    this.notice = null;
    this.screens.push(route, data);
  }

  /** @type {App["uncover"]} */
  uncover() {
    while (this.screens.dialog) this.close();
  }

  /** @type {App["replace"]} */
  replace(route, data) {
    this.close();
    this.open(route, data);
  }

  close() {
    this.screens.keep(this.screens.routes.length - 1);
  }

  home() {
    this.screens.keep(0);
  }

  /** @type {App["keepAddress"]} */
  keepAddress(link) {
    this.#trail.set({ link });
  }

  /** @type {App["run"]} */
  async run(id, argument) {
    const command = COMMANDS.get(id);
    if (!command) throw new Error(`No command ${id}`);
    if (command.route) return this.open(command.route, argument);
    if (command.now) return command.now(this);
    await this.attempt(async () => (await load(command.manifest, this.t)).commands?.[id](this, argument));
  }

  /** @type {App["actions"]} */
  actions(menu, isWhole) {
    const { t } = this;
    return [...COMMANDS]
      .filter(([, { menus, when }]) => menus?.[menu] !== undefined && (isWhole || !when || when(this)))
      .sort(([, a], [, b]) => (a.menus?.[menu] ?? 0) - (b.menus?.[menu] ?? 0))
      .map(([id, { icon, key }]) => ({
        label: t(`command-${id}`),
        note: t.has(`command-${id}-note`) ? t(`command-${id}-note`) : undefined,
        icon,
        key,
        run: () => this.run(id),
      }));
  }

  /** @type {App["notify"]} */
  notify(notice) {
    this.notice = notice;
    this.redraw();
  }

  /** @type {App["attempt"]} */
  async attempt(action) {
    this.#running++;
    this.redraw();
    try {
      await action();
    } catch (error) {
      if (/** @type {Error} */ (error)?.name !== "AbortError") this.notify({ text: this.t.error(error) });
    }
    this.#running--;
    this.redraw();
  }

  /** @type {App["start"]} */
  start(puzzle) {
    return start(this, puzzle);
  }

  /** @type {App["admit"]} */
  admit(puzzle) {
    return admit(this, puzzle);
  }

  /** @type {App["freshGame"]} */
  freshGame(puzzle) {
    return freshGame(this, puzzle);
  }

  /** @type {App["showGame"]} */
  showGame(game) {
    this.notice = null;
    this.home();
    this.table.show(game);
  }

  /** @type {App["openGame"]} */
  openGame(game) {
    this.showGame(game);
    this.table.save();
  }

  /** @type {App["newSession"]} */
  newSession(host) {
    return new Session({
      t: () => this.t,
      settings: () => this.settings,
      options: () => this.hintOptions(),
      onChange: this.redraw,
      tools: [...WRITING_TOOLS, ...this.addedTools],
      onLesson: (technique) => this.run("lesson", technique),
      onShare: (position, step) => this.run("share", { position, step }),
      ...host,
    });
  }

  hintOptions() {
    return hintOptions(this.settings);
  }

  techniques() {
    this.#catalogue ??= engine.call("techniques", []).catch((error) => {
      this.#catalogue = undefined;
      throw error;
    });
    return this.#catalogue;
  }

  rating() {
    return this.table.study.rate();
  }

  /** @type {App["changeSettings"]} */
  changeSettings(fields) {
    this.store.records.set("settings", fields);
    this.#applySettings();
  }

  #applySettings() {
    const before = this.settings;
    this.settings = readSettings(this.store.records);
    if (!this.session || JSON.stringify(before) === JSON.stringify(this.settings)) return;
    const { notation, coordinates, shortcut } = this.settings;
    const findsOthers =
      shortcut !== before.shortcut ||
      JSON.stringify(hintOptions(before)) !== JSON.stringify(this.hintOptions());
    if (findsOthers) this.session.show(null);
    if (notation !== before.notation || coordinates !== before.coordinates) {
      for (const session of new Set([this.session, this.onShow])) {
        const player = session.opened?.player;
        if (player) this.attempt(() => player.refresh());
        else session.show(null);
      }
    }
    if (localeFor(this.settings) !== this.t.locale) this.attempt(() => this.#changeLanguage());
    this.table.prepare();
    this.redraw();
  }

  async #changeLanguage() {
    const t = await translator(localeFor(this.settings), ...this.t.parts());
    if (t.locale !== localeFor(this.settings)) return;
    this.t = t;
    setLocale(t.locale);
    this.#catalogue = undefined;
    this.notice = null;
    this.session.show(null);
    this.screens.rebuild();
    this.table.prepare();
  }

  /** @param {News} news */
  #hear(news) {
    const { t, store } = this;
    const help = { label: t("details"), run: () => this.open("saving") };
    if (news.kind === "record" && news.id === "settings") this.#applySettings();
    if (news.kind === "unreadable") this.notify({ text: t("unreadable-found") });
    if (news.kind === "split") this.notify({ text: t("copy-made") });
    if (news.kind !== "state") return;
    const { isFailing } = store;
    if (isFailing && !this.#wasFailing) this.notify({ text: t(`storage-${store.state}`), action: help });
    this.#wasFailing = isFailing;
    this.redraw();
  }
}
