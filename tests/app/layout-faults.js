// Whether a screen fits its window.

/**
 * Runs in the page: what is cut off, overlapping, too wide or too small to press.
 * With large text the page and the words may scroll, so only then may a sentence be out of view.
 */
function layoutFaults(mayScroll) {
  const faults = [];
  const root = document.querySelector("dialog[open]") ?? document.body;
  const all = (selector) =>
    [...root.querySelectorAll(selector)].filter((each) => each.checkVisibility() && !each.closest("[inert]"));
  const name = (element) =>
    `${element.className || element.localName} “${element.textContent.trim().slice(0, 24)}”`;
  const box = (element) => element.getBoundingClientRect();

  /** The part of an element that its scrolling ancestors let through. */
  function shown(element) {
    let { top, bottom, left, right } = box(element);
    for (
      let parent = element.parentElement;
      parent && parent !== document.body;
      parent = parent.parentElement
    ) {
      if (getComputedStyle(parent).overflowY === "visible") continue;
      [top, bottom] = [Math.max(top, box(parent).top), Math.min(bottom, box(parent).bottom)];
    }
    return { top, bottom, left, right };
  }

  /** Its scrollWidth is rounded, and a fraction of a pixel is enough for an ellipsis. */
  function isCutShort(element) {
    const { textOverflow, paddingLeft, paddingRight } = getComputedStyle(element);
    if (textOverflow !== "ellipsis" || element.clientWidth <= 1) return false;
    const text = new Range();
    text.selectNodeContents(element);
    const room = box(element).width - Number.parseFloat(paddingLeft) - Number.parseFloat(paddingRight);
    return box(text).width > room + 0.1;
  }

  /** The width that a dropdown needs for the choice that it shows, and its arrow. */
  function naturalWidth(select) {
    const { font, paddingLeft } = getComputedStyle(select);
    const pen = Object.assign(new OffscreenCanvas(1, 1).getContext("2d"), { font });
    return pen.measureText(select.selectedOptions[0].text).width + 2 * Number.parseFloat(paddingLeft) + 22;
  }

  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth) faults.push(`the page is ${scrollWidth} px wide`);
  if (scrollHeight > innerHeight && !mayScroll) faults.push(`the page is ${scrollHeight} px high`);

  const inHand =
    ".card .words > :is(h2, p:first-of-type), .notice p, .proof-words > p:first-of-type:not(.proof-conclusion), .proof [aria-current=step], .chart";
  for (const sentence of all(inHand)) {
    const { top, bottom } = shown(sentence);
    const least = mayScroll ? 0 : box(sentence).height - 1.5;
    if (!mayScroll && bottom - top < least) faults.push(`${name(sentence)} is cut off`);
  }
  for (const pane of all(".words, .proof-words, .body"))
    if (pane.textContent.trim() && pane.clientHeight < Math.min(pane.scrollHeight, 30))
      faults.push(`${name(pane)} has no room`);

  for (const element of all(".words, .proof-words, .body, header, .keypad, .bar, button:not(.state)"))
    if (element.scrollWidth > element.clientWidth + 1) faults.push(`${name(element)} overflows`);

  // A label must be whole. A game's name or a step's result may be of any length.
  for (const label of all("button, button *"))
    if (!mayScroll && isCutShort(label) && !label.closest(".list, .proof-result"))
      faults.push(`${name(label)} is cut short`);

  for (const select of mayScroll ? [] : all("select"))
    if (naturalWidth(select) > box(select).width + 4)
      faults.push(`the choice “${select.selectedOptions[0].text}” is cut short`);

  const targets = all("button, select, input, textarea, summary, [role=gridcell]:first-child");
  for (const target of targets) {
    const { width, height, left, right } = box(target);
    if (Math.min(width, height) < 23.5)
      faults.push(`${name(target)} is ${Math.round(width)} by ${Math.round(height)}`);
    if (left < -0.5 || right > innerWidth + 0.5) faults.push(`${name(target)} is off the side`);
  }

  const parts = [...new Set([...targets, ...all("h1, .board, .words, .proof-words, .notice")])]
    .filter((element) => !element.closest(".pinned, .board [role=grid]"))
    .map((element) => ({ element, ...shown(element) }));
  for (const [index, a] of parts.entries()) {
    for (const b of parts.slice(index + 1)) {
      if (a.element.contains(b.element) || b.element.contains(a.element)) continue;
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (across > 1.5 && down > 1.5) faults.push(`${name(a.element)} overlaps ${name(b.element)}`);
    }
  }
  return faults.slice(0, 4);
}

/** The faults of the screen on show in windows such as "320x568 844x390", with text at a percentage of its size. */
export async function faultsAt(page, sizes, textScale = 100) {
  const faults = [];
  const scale = (size) =>
    page.evaluate((size) => document.documentElement.style.setProperty("font-size", size), size);
  if (textScale !== 100) await scale(`${textScale}%`);
  for (const size of sizes.split(" ")) {
    const [width, height] = size.split("x").map(Number);
    await page.setViewportSize({ width, height });
    let found = await page.evaluate(layoutFaults, textScale > 100);
    if (found.length > 0) {
      // A proof fits itself to a new size within two frames. Waiting for those every time would be slow.
      for (let frame = 0; frame < 3; frame++) await page.evaluate(() => new Promise(requestAnimationFrame));
      found = await page.evaluate(layoutFaults, textScale > 100);
    }
    faults.push(...found.map((fault) => `${size} at ${textScale}%: ${fault}`));
  }
  if (textScale !== 100) await scale("");
  return faults;
}
