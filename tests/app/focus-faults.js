// Whether a screen can be worked by keyboard alone.

const MOST_PRESSES = 200;

/** Runs in the page: watches where Tab takes the focus. */
function watchFocus() {
  const root = document.querySelector("dialog[open]") ?? document.body;
  const start = document.activeElement;
  const controls = "button, a[href], input, select, textarea, summary, [tabindex='0']";
  const unreached = new Set(
    [...root.querySelectorAll(controls)].filter(
      (control) =>
        control.checkVisibility() &&
        control.tabIndex >= 0 &&
        !control.disabled &&
        !control.closest("[inert]"),
    ),
  );
  const faults = new Set();
  const name = (element) =>
    `${element.className || element.localName} “${(element.ariaLabel ?? element.textContent).trim().slice(0, 24)}”`;

  /** The part of the window in which an element can be seen. */
  function opening(element) {
    let [top, right, bottom, left] = [0, innerWidth, innerHeight, 0];
    for (let at = element.parentElement; at !== root.parentElement; at = at.parentElement) {
      if (getComputedStyle(at).overflow === "visible") continue;
      const box = at.getBoundingClientRect();
      [top, left] = [Math.max(top, box.top), Math.max(left, box.left)];
      [bottom, right] = [Math.min(bottom, box.bottom), Math.min(right, box.right)];
    }
    return { top, right, bottom, left };
  }

  function faultOf(element) {
    const { outlineStyle, outlineOffset } = getComputedStyle(element);
    if (outlineStyle === "none") return "has no focus ring";
    const box = element.getBoundingClientRect();
    const open = opening(element);
    const [top, bottom] = [Math.max(box.top, open.top), Math.min(box.bottom, open.bottom)];
    if (bottom - top < Math.min(box.height, 12)) return "has the focus out of view";
    const over = document.elementFromPoint((box.left + box.right) / 2, (top + bottom) / 2);
    if (!element.contains(over)) return "has the focus under something else";
    // The top and the bottom can be scrolled to.
    const reach = Number.parseFloat(outlineOffset) + 1;
    if (box.left - reach < open.left - 0.5 || box.right + reach > open.right + 0.5)
      return "has its focus ring clipped";
  }

  function look() {
    const focused = document.activeElement;
    const fault = unreached.delete(focused) && faultOf(focused);
    if (fault) faults.add(`${name(focused)} ${fault}`);
  }
  addEventListener("keyup", look);
  const [first] = unreached;
  first.focus();
  return {
    left: () => unreached.size,
    end() {
      removeEventListener("keyup", look);
      start.focus({ preventScroll: true });
      // A long list draws only the rows in view.
      for (const control of unreached)
        if (control.isConnected) faults.add(`${name(control)} is not reached by Tab`);
      return [...faults].slice(0, 4);
    },
  };
}

/** Tabs through the screen, and says which controls were missed or did not show that they had the focus. */
export async function focusFaults(page) {
  const watch = await page.evaluateHandle(watchFocus);
  // Any key makes the first control show its focus.
  await page.keyboard.press("Shift");
  for (let presses = 0; presses < MOST_PRESSES; ) {
    const left = await watch.evaluate((watch) => watch.left());
    if (left === 0) break;
    for (const end = presses + left; presses < end; presses++) await page.keyboard.press("Tab");
  }
  return watch.evaluate((watch) => watch.end());
}

/** The page puts the focus back at the next frame. */
export const isFocusLost = (page) =>
  page.evaluate(async () => {
    const isLost = () =>
      document.activeElement === document.body || !document.activeElement.checkVisibility();
    for (let frame = 0; frame < 3 && isLost(); frame++) await new Promise(requestAnimationFrame);
    return isLost();
  });
