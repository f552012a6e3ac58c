// Keeps the sentence in hand in view, by scrolling the words and never the page.

import { Directive, directive } from "lit/directive.js";
import { noChange } from "lit/html.js";

/**
 * @import { ElementPart } from "lit/directive.js"
 * @import { Level, Player } from "./player.js"
 */

/** So many characters fit only on a large screen. Closing them up at once spares a slow phone a second layout. */
const LONG_TEXT = 900;
/** @param {HTMLElement} words */
const isLong = (words) => (words.textContent ?? "").length > LONG_TEXT;

/** In pixels, as the style sheet has them. */
const [RESULT_HEIGHT, FADE_HEIGHT, CORNER_HEIGHT] = [22, 20, 28];

/** How far down the words a part of them ends, or 0. @type {(words: HTMLElement, selector: string) => number} */
function endOf(words, selector) {
  const part = /** @type {HTMLElement | null} */ (words.querySelector(selector));
  return part ? part.offsetTop + part.offsetHeight : 0;
}

/** Says what is out of sight, for the style sheet. @param {HTMLElement} words */
function noteOverhang(words) {
  const { scrollTop } = words;
  // The result's line takes its height from the words. Measuring them without it keeps it from coming and going.
  const room = words.clientHeight + (words.matches("[data-result]:has(+ .proof-result)") ? RESULT_HEIGHT : 0);
  const isFar = endOf(words, ".proof-conclusion") > scrollTop + room + 2;
  const sparesOpening = endOf(words, ":scope > p") <= room - RESULT_HEIGHT;
  words.toggleAttribute("data-result", isFar && sparesOpening);
  words.toggleAttribute("data-more", words.scrollHeight - scrollTop - words.clientHeight > 2);
  words.toggleAttribute("data-scrolled", scrollTop > 0);
}

/** Scrolls until the conclusion is clear of the fade at the foot. @param {HTMLElement} words */
export function showConclusion(words) {
  words.removeAttribute("data-result");
  words.scrollTop = endOf(words, ".proof-conclusion") + FADE_HEIGHT - words.clientHeight;
  noteOverhang(words);
}

/**
 * Closes up words that do not fit, and scrolls to the move in hand or else, if `isNew`, to the top.
 * @type {(words: HTMLElement, isNew: boolean) => void}
 */
function settle(words, isNew) {
  if (isNew) {
    words.removeAttribute("data-result");
    words.toggleAttribute("data-tight", isLong(words));
    if (words.scrollHeight > words.clientHeight + 1) words.setAttribute("data-tight", "");
    words.scrollTop = 0;
  }
  const line = /** @type {HTMLElement | null} */ (words.querySelector("[aria-current=step]"));
  if (line) words.scrollTop = line.offsetTop - Math.max(0, words.clientHeight - line.offsetHeight) / 2;
  // Neither the fade nor the corner's button may fall on the sentence in hand.
  const isClear = !line || words.clientHeight - line.offsetHeight > 2 * CORNER_HEIGHT;
  words.toggleAttribute("data-crowded", !isClear);
  noteOverhang(words);
}

class Follow extends Directive {
  /** @type {{ level?: Level, page?: string, move?: number | null }} */
  #last = {};

  /** @param {Player} _player */
  render(_player) {
    return noChange;
  }

  /** @type {(part: ElementPart, args: [Player]) => unknown} */
  update(part, [{ level, stage }]) {
    const words = /** @type {HTMLElement} */ (part.element);
    const last = this.#last;
    if (!last.level) {
      words.addEventListener("scroll", () => noteOverhang(words), { passive: true });
      // Closing up may change the size again, which an observer must not do while it is being told.
      new ResizeObserver(() => requestAnimationFrame(() => fitAgain(words))).observe(words);
    }
    const page = `${stage} ${level.grid}`;
    const isNew = level !== last.level || page !== last.page;
    this.#last = { level, page, move: level.move };
    if (!isNew && level.move === last.move) return noChange;
    const isEnd = !isNew && level.move === null && last.move !== 0;
    requestAnimationFrame(() => {
      settle(words, isNew || (level.move === null && !isEnd));
      if (isEnd) showConclusion(words);
    });
    return noChange;
  }
}

/** After a change of size, a reader who has scrolled keeps their place. @param {HTMLElement} words */
function fitAgain(words) {
  if (words.scrollHeight > words.clientHeight + 1) words.setAttribute("data-tight", "");
  settle(words, false);
}

/** Goes on the element that scrolls. A new proof opens at its top, and the last move leads to the conclusion. */
export const following = directive(Follow);
