// Connects the page to the browser's events.

import { cursorSquare } from "../play/focus.js";
import { pickSquare } from "../play/input.js";
import { takeKey } from "../play/keyboard.js";
import { commandFor, nameOfKey } from "../play/keys.js";
import { RELEASE_1 } from "../store/store.js";
import { drawClock } from "./header.js";
import { COMMANDS } from "./registry.js";

/** @import { Page } from "./page.js" */

/** A text field keeps a paste of up to this many characters; a longer one would only slow it down. */
const FIELD_LENGTH = 20_000;
const RETRY_SECONDS = 5;

/** Whether a screen that stands in for the game has nothing to put away, and no work to lose. @param {Page} page */
function isIdle({ session, onShow }) {
  const { opened, tasks, hand, game } = onShow;
  const isBusy = opened || tasks.current || hand.brush || hand.selected.length > 0;
  return onShow !== session && !isBusy && game.moves.length === 0;
}

/** @type {(page: Page, event: KeyboardEvent) => void} */
function runByLetter(page, event) {
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  if (page.onShow !== page.session || page.session.state === "paused") return;
  // Like the hint's key, it must not cancel a search, which may be that for a new puzzle.
  if (page.session.tasks.current) return;
  const [id, command] = [...COMMANDS].find(([, { key }]) => key === nameOfKey(event)) ?? [];
  if (id && (!command?.when || command.when(page))) page.run(id);
}

/** Whether it is the key for copying, with no text selected. @param {KeyboardEvent} event */
const asksForGrid = (event) =>
  (event.ctrlKey || event.metaKey) &&
  !event.shiftKey &&
  nameOfKey(event) === "c" &&
  !getSelection()?.toString();

/** @type {(page: Page, event: KeyboardEvent) => unknown} */
function onKey(page, event) {
  const target = /** @type {HTMLElement} */ (event.target);
  const { dialog } = page.screens;
  if (event.key === "Escape" && !event.isComposing && (dialog || isIdle(page))) {
    // The browser would close a dialog by itself, but might say so only after the next key.
    event.preventDefault();
    return event.repeat || page.close();
  }
  if (dialog) return dialog.onKey?.(event);
  const session = page.onShow;
  if (takeKey(session, event) || target.matches("input, select, textarea")) return;
  runByLetter(page, event);
  if (asksForGrid(event) && session === page.session && session.state !== "paused") page.run("copy-grid");
  const action = commandFor(event)?.action;
  if (action === "help") page.open("help");
  if (action === "pause" && session === page.session) session.pause(!session.game.paused);
  if (
    event.key.startsWith("Arrow") &&
    !event.altKey &&
    !target.closest("[role=grid], [role=group][tabindex]")
  ) {
    event.preventDefault();
    pickSquare(session, { cell: session.hand.cursor, how: "key", extend: false, digit: 0 });
    cursorSquare()?.focus();
  }
}

/** @type {(page: Page, event: Event, data: DataTransfer | null) => void} */
function receive(page, event, data) {
  const [file] = data?.files ?? [];
  const text = data?.getData("text/plain") ?? "";
  const inField = /** @type {Element} */ (event.target).matches?.("input, textarea");
  if (inField && !file && text.length < FIELD_LENGTH) return;
  event.preventDefault();
  // A spreadsheet puts a picture of the cells on the clipboard beside their text.
  if (file && !(text && file.type.startsWith("image/"))) page.run("open-file", file);
  else page.run("open-text", text);
}

/** @param {Page} page */
function everySecond(page) {
  let seconds = 0;
  setInterval(() => {
    if (++seconds % RETRY_SECONDS === 0) page.store.outbox.flush();
    if (document.hidden || page.screens.routes.length > 0) return;
    page.table.tick();
    drawClock(page);
  }, 1000);
}

/** @param {Page} page */
export function connect(page) {
  const { table, store } = page;
  addEventListener("keydown", (event) => onKey(page, event));
  addEventListener("paste", (event) => receive(page, event, event.clipboardData));
  addEventListener("drop", (event) => receive(page, event, event.dataTransfer));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("click", ({ target }) => {
    const isBeside = /** @type {Element} */ (target).matches(
      "html, body, header, h1, main, .side, .words, .words > :is(h2, p)",
    );
    if (!isBeside || page.onShow.tool.press) return;
    page.onShow.hand.selected = [];
    page.redraw();
  });
  addEventListener("storage", ({ key }) => key?.startsWith(RELEASE_1) && store.takeInRelease1());
  addEventListener("pagehide", () => table.saveClock());
  addEventListener("beforeunload", (event) => {
    if (store.state !== "saved" && table.session.game.moves.length > 0) event.preventDefault();
  });
  document.addEventListener("visibilitychange", () => (document.hidden ? table.saveClock() : table.follow()));
  everySecond(page);
}
