// The game on the page: saving it, its clock, and keeping step with other tabs.

import { engine } from "../engine/client.js";
import { hintCount } from "../game/game.js";
import { levelOf } from "../game/levels.js";
import { historyOf } from "../game/save.js";
import { thinkAhead } from "../play/hint-search.js";
import { recordTime } from "../store/scores.js";
import { isWelcome, statusCard } from "./status.js";
import { Study } from "./study.js";

/**
 * @import { App } from "../features/feature.js"
 * @import { Game } from "../game/game.js"
 * @import { Save } from "../game/save.js"
 * @import { Session } from "../play/session.js"
 * @import { News } from "../store/store.js"
 */

const CLOCK_SAVE_SECONDS = 10;
/** The rating needs the whole engine, whose download must not compete with that of the first hint. */
const FIRST_RATING_MS = 2500;

export class Table {
  /** Set before anything is drawn. */
  session = /** @type {Session} */ (/** @type {unknown} */ (null));
  study = new Study("", () => {});
  #app;
  #onPlace;
  #mayRate = false;

  /**
   * @param {App} app
   * @param {(id: string, isSaved: boolean) => void} onPlace Hears which game this tab is on.
   */
  constructor(app, onPlace) {
    this.#app = app;
    this.#onPlace = onPlace;
    app.store.listen((news) => this.#hear(news));
    setTimeout(() => {
      this.#mayRate = true;
      if (this.session) this.prepare();
    }, FIRST_RATING_MS);
  }

  /** Whether the game is in the list of games. One that is only being looked at is not. */
  get isKept() {
    return this.#app.store.games.has(this.session.game.id);
  }

  /** Puts a game on the page without saving it. @param {Game} game */
  show(game) {
    const app = this.#app;
    if (this.session) this.saveClock();
    this.session?.tasks.cancel();
    const session = app.newSession({
      game,
      ahead: engine,
      base: () => statusCard(app, this.study),
      onGame: (before) => session === this.session && this.#changed(before),
      onMove: () => app.notify(null),
      onWhy: (entry) => app.run("why-this", entry),
      onCorrect: () => app.run("correct"),
    });
    this.session = session;
    this.#onPlace(game.id, false);
    this.prepare();
  }

  save() {
    const { store } = this.#app;
    const { game } = this.session;
    store.games.save(game);
    if (store.records.fields("page").game !== game.id) store.records.set("page", { game: game.id });
    this.#onPlace(game.id, true);
  }

  /** Moves are saved as they are made; this adds the time since the last of them. */
  saveClock() {
    if (this.isKept && this.session.state === "playing") this.#app.store.games.save(this.session.game);
  }

  tick() {
    const { session } = this;
    // Looking round the first screen is not yet playing.
    if (session.state !== "playing" || isWelcome(session)) return;
    session.game = { ...session.game, seconds: session.game.seconds + 1 };
    if (session.game.seconds % CLOCK_SAVE_SECONDS === 0) this.saveClock();
  }

  /** Starts on whatever the player may want next: the hint, the solution and the rating. */
  prepare() {
    const { session } = this;
    const { settings, redraw } = this.#app;
    if (this.study.givens !== session.sheet.givens) {
      this.study.stop();
      this.study = new Study(session.sheet.givens, redraw);
    }
    thinkAhead(session);
    if (settings.errors) this.study.solve();
    // A best time needs the level, whether or not the rating is on show.
    const needsLevel = session.game.finishedAt !== null && !session.game.level;
    if (needsLevel || (settings.rating && this.#mayRate)) this.#rate();
  }

  async #rate() {
    const { session, study } = this;
    const rating = await study.rate();
    const level = rating && levelOf(rating);
    if (!level || session.sheet.givens !== study.givens || session.game.level === level) return;
    session.game = { ...session.game, level };
    recordTime(this.#app.store.records, session.game);
    if (session === this.session && this.isKept) this.save();
    this.#app.redraw();
  }

  /** @param {Game} before */
  #changed(before) {
    const { game } = this.session;
    const isOnlyRead = game.moves === before.moves && game.played === before.played;
    // A hint needs the room more than old news does.
    if (game.helped !== before.helped) this.#app.notify(null);
    // A shared proof is only something to read, so it joins the list of games once a move is made.
    if (this.isKept || !isOnlyRead || game.origin.kind !== "shared") this.save();
    if (game.finishedAt !== null && before.finishedAt === null) recordTime(this.#app.store.records, game);
    this.prepare();
  }

  /** @param {News} news */
  #hear(news) {
    const { session } = this;
    if (!session || !("id" in news) || news.id !== session.game.id) return;
    if (news.kind === "game") this.follow();
    if (news.kind !== "copied") return;
    session.game = { ...session.game, id: news.copy };
    this.save();
    this.#app.notify({ text: this.#app.t("saved-as-copy") });
  }

  /** Takes up whatever another tab has done to this game. */
  async follow() {
    const { games, outbox } = this.#app.store;
    // Until then the store would answer with this tab's own change, and not with what it was merged into.
    await outbox.settled();
    const { session } = this;
    const { id, moves, played } = session.game;
    const save = await games.read(id).catch(() => undefined);
    const isOvertaken = session.game.moves !== moves || session.game.played !== played;
    if (session !== this.session || id !== session.game.id || isOvertaken || games.isWaiting(id)) return;
    if (save === null) games.forget(id);
    else if (save && differs(save, session.game)) {
      const hasMoved = historyOf(save) !== historyOf(session.game);
      session.game = { ...games.take(save), seconds: Math.max(save.seconds, session.game.seconds) };
      if (hasMoved) session.show(null);
      this.prepare();
    }
    this.#app.redraw();
  }
}

/** @type {(save: Save, game: Game) => boolean} */
const differs = (save, game) =>
  save.title !== game.title ||
  save.paused !== game.paused ||
  save.finishedAt !== game.finishedAt ||
  save.allowMany !== game.allowMany ||
  save.seconds > game.seconds ||
  hintCount(save) !== hintCount(game) ||
  historyOf(save) !== historyOf(game);
