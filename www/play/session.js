// One game being played, with the card that stands beside its grid.

import { currentSheet, helpedBy, play, redo, settle, stateOf, undo } from "../game/game.js";
import { Hand } from "./hand.js";
import { describeSquares } from "./phrases.js";
import { stateCard } from "./states.js";
import { Tasks } from "./tasks.js";
import { WRITING_TOOLS } from "./tools.js";

/**
 * @import { Options } from "../../dist/engine.js"
 * @import { BoardView } from "../board/picture.js"
 * @import { CallOptions } from "../engine/lane.js"
 * @import { Game } from "../game/game.js"
 * @import { Move } from "../game/moves.js"
 * @import { Card, Host } from "./types.js"
 */

export class Session {
  /** @type {Card | null} */
  opened = null;
  /** What a screen reader is told next. A proof speaks for itself. */
  said = "";
  /** @type {((session: Session) => Partial<BoardView>) | null} What the player has asked to see, whatever the tool. */
  aids = null;

  /** @param {Host} host */
  constructor(host) {
    this.host = host;
    this.game = host.endless ? host.game : settle(host.game);
    this.tools = host.tools ?? WRITING_TOOLS;
    this.hand = new Hand(this.tools[0]);
    this.tasks = new Tasks(host.onChange);
  }

  get t() {
    return this.host.t();
  }

  get settings() {
    return this.host.settings();
  }

  get sheet() {
    return currentSheet(this.game);
  }

  get state() {
    return stateOf(this.game);
  }

  /** @returns {Options} */
  get options() {
    return { ...this.host.options?.(), allowManySolutions: this.game.allowMany };
  }

  /** @returns {Card} */
  get card() {
    const { state } = this;
    if (state === "paused") return stateCard(this);
    if (this.opened) return this.opened;
    if (state === "reviewing") return stateCard(this);
    const tools = state === "playing" ? this.hand.tool.card?.(this) : undefined;
    return tools ?? this.host.base?.() ?? stateCard(this);
  }

  /** The tool that takes input now. */
  get tool() {
    return this.card.tool ?? this.hand.tool;
  }

  /** @param {string} text */
  say(text) {
    this.said = text;
    this.host.onChange();
  }

  /**
   * Shows a card, or with null the base one, and drops any search in progress.
   * @param {Card | null} card
   */
  show(card) {
    this.tasks.cancel();
    this.opened = card;
    const { player, title, text } = card ?? {};
    const help = card?.help ?? player?.levels[0].step.technique;
    if (help) this.amend(helpedBy(this.game, help));
    this.say(player ? "" : [title, text].filter(Boolean).join("\n"));
  }

  /**
   * Runs a search that can be cancelled, and shows the card that it returns, or what went wrong.
   * @param {string} label
   * @param {(call: CallOptions) => Promise<Card | null>} search
   */
  work(label, search) {
    const { t } = this;
    /** @param {CallOptions} call */
    const guarded = (call) =>
      search({ ...call, locale: t.locale }).catch((error) => ({ title: t("failed"), text: t.error(error) }));
    return this.tasks.run(label, guarded, (card) => this.show(card));
  }

  /**
   * Changes something about the game other than its grid.
   * @param {Game} game
   */
  amend(game) {
    const before = this.game;
    this.game = game;
    if (game !== before) this.host.onGame?.(before);
    this.host.onChange();
  }

  /**
   * Takes the game to another grid.
   * @type {(game: Game, said?: string) => void}
   */
  update(game, said = "") {
    const before = this.game;
    if (game === before) return this.host.onChange();
    this.game = this.host.endless ? game : settle(game);
    this.show(null);
    this.said = this.state === "finished" ? this.t("said-solved") : said;
    if (this.state === "finished") this.hand.hold(0);
    this.host.onGame?.(before);
    this.host.onMove?.(before);
  }

  /** @type {(move: Move, said?: string) => void} */
  play(move, said) {
    if (this.host.allows?.(move) === false) return;
    const game = play(this.game, move);
    this.update(game, "cells" in move ? describeSquares(this, currentSheet(game), move.cells) : said);
  }

  undo() {
    this.update(undo(this.game), this.t("said-undone", { move: this.game.played }));
  }

  redo() {
    this.update(redo(this.game), this.t("said-redone", { move: this.game.played + 1 }));
  }

  /** @param {boolean} paused */
  pause(paused) {
    if (this.game.finishedAt !== null || this.game.paused === paused) return;
    this.tasks.cancel();
    this.said = this.t(paused ? "paused-title" : "said-resumed");
    this.amend({ ...this.game, paused });
  }
}
