// Keeps the keyboard where the player is: on the cursor as it moves, and never on a button that has gone.

import { cursorSquare } from "../play/focus.js";

/** @type {(selector: string, within?: ParentNode | null) => HTMLElement | null} */
const find = (selector, within = document) => within?.querySelector(selector) ?? null;

/**
 * `focus` forces a layout, which the next frame makes anyway.
 * @param {() => HTMLElement | null | false} choose
 */
function focusSoon(choose) {
  const held = document.activeElement;
  requestAnimationFrame(() => {
    const isUnmoved = document.activeElement === held || document.activeElement === document.body;
    const target = isUnmoved && choose();
    if (target && target !== held) target.focus({ preventScroll: true });
  });
}

/** Call this before the page is drawn, and what it returns afterwards. */
export function noteFocus() {
  const focused = document.activeElement;
  const item = focused?.closest(".list > *");
  return () => {
    if (!focused) return;
    const isLost = !focused.isConnected && document.activeElement === document.body;
    if (find("dialog[open]")) {
      if (isLost) focusSoon(() => (item?.isConnected && find("button", item)) || find("dialog .body"));
    } else if (isLost) focusSoon(() => find("[data-hint]"));
    else if (focused.matches("main [role=gridcell]")) focusSoon(cursorSquare);
    // The keys are hidden when the words need their room.
    else if (focused.matches(".side *"))
      focusSoon(() => focused.getClientRects().length === 0 && find("[data-hint]"));
  };
}
