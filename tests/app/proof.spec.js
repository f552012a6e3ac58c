// The board and the words of a proof, as they are read.

import { FAMOUS } from "../../www/game/famous.js";
import { PUZZLES } from "../support/puzzles.js";
import { engine, expect, positionOf, test } from "./support.js";

const example = (technique) => engine.drill({ technique, seed: "lesson" });
const SIZES = [
  [320, 568],
  [360, 640],
  [375, 553],
  [390, 720],
  [568, 320],
  [844, 390],
  [1280, 800],
];

/** The first step of a solution that has inner proofs far down a long list. */
function nested() {
  let position = positionOf(FAMOUS.find(({ name }) => name === "Golden Nugget").givens);
  for (;;) {
    const { step } = engine.hint(position);
    if (engine.explain(position, step).views[0].lines.findLastIndex(({ inner }) => inner) > 3)
      return { position, step };
    position = engine.apply(position, step);
  }
}

/** Runs in the page: plays every move, and returns the sentences that were not wholly in view when in hand. */
async function cutSentences() {
  const words = document.querySelector(".proof-words");
  const cut = [];
  for (let moves = 0; moves < 14; moves++) {
    document.querySelector("[aria-label='Next move']").click();
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
    const line = words.querySelector("[aria-current=step]");
    if (!line) break;
    const [inner, outer] = [line, words].map((element) => element.getBoundingClientRect());
    if (inner.top < outer.top - 1 || inner.bottom > Math.min(outer.bottom, innerHeight) + 1)
      cut.push(line.textContent);
  }
  return cut;
}

for (const technique of ["hidden-rectangle", "als-xy-wing", "cell-forcing"]) {
  test(`each move of ${technique} is wholly in view, at every size`, async ({ app, page }) => {
    const { position, step } = example(technique);
    await app.openAt(position, step);
    await expect(page.locator(".proof-words li").first()).toBeAttached();
    for (const [width, height] of SIZES) {
      await page.setViewportSize({ width, height });
      expect(await page.evaluate(cutSentences), `${width}x${height}`).toEqual([]);
    }
  });
}

test("a Hidden rectangle shows its first move and its result on a phone", async ({ app, page }) => {
  const { position, step } = example("hidden-rectangle");
  await page.setViewportSize({ width: 390, height: 720 });
  await app.openAt(position, step);
  await expect(page.locator(".proof-words li").first()).toBeInViewport({ ratio: 1 });
  await expect(page.locator(".proof-result")).toBeInViewport({ ratio: 1 });
});

test("an inner proof opens at its top, and Back and Escape return to its move", async ({ app, page }) => {
  const { position, step } = nested();
  await page.setViewportSize({ width: 360, height: 640 });
  await app.openAt(position, step);
  const words = page.locator(".proof-words");
  const move = words.locator("li", { hasText: "Why?" }).last();
  const text = await move.locator("button").first().textContent();
  for (const leave of [() => app.press("Back to the outer proof"), () => page.keyboard.press("Escape")]) {
    await move.getByText("Why?").click();
    await expect(words).toContainText("Still in force");
    await expect.poll(() => words.evaluate(({ scrollTop }) => scrollTop)).toBe(0);
    await leave();
    await expect(words.locator("[aria-current=step]")).toContainText(text);
    await expect(words.locator("[aria-current=step]")).toBeInViewport({ ratio: 0.99 });
  }
  await page.keyboard.press("Escape");
  await expect(words).toHaveCount(0);
});

test("a long proof says its result at once and keeps Close in reach, and a new one opens at its top", async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await app.open("4.3..5..617.6........32...85....6293.1.53..67367.....58...6....7....3684...8..7.1");
  const words = page.locator(".proof-words");
  await app.hint();
  await expect(words).not.toHaveAttribute("data-more");
  await app.hint(2);
  await expect(words).toHaveAttribute("data-more");
  await page.getByRole("button", { name: "Removes 5 from r3c7" }).click();
  await expect(page.locator(".proof-conclusion")).toBeInViewport({ ratio: 0.99 });
  await expect(page.locator(".proof-result")).toBeHidden();
  await expect(words.getByRole("button", { name: "Close" })).toBeInViewport({ ratio: 0.99 });
  await words.evaluate((element) => element.scrollTo(0, element.scrollHeight));
  await expect(words).not.toHaveAttribute("data-more");
  await app.hint();
  await expect.poll(() => words.evaluate(({ scrollTop }) => scrollTop)).toBe(0);
});

for (const isBlocked of [false, true]) {
  test(`arrows are routed ${isBlocked ? "by the page where no worker may start" : "by a worker"}`, async ({
    app,
    page,
  }) => {
    await page.addInitScript((isBlocked) => {
      const post = Worker.prototype.postMessage;
      window.routed = 0;
      Worker.prototype.postMessage = function (request) {
        if (request?.name === "route" && isBlocked) throw new Error("refused");
        if (request?.name === "route") window.routed += request.args[0].length;
        post.call(this, request);
      };
    }, isBlocked);
    const { position, step } = example("aic");
    const { opening, views, conclusion } = engine.explain(position, step);
    const shapes = [opening, ...views[0].lines, conclusion].flatMap((line) => line.shapes);
    const count = shapes.filter(({ kind }) => kind === "arrow").length;
    await app.openAt(position, step);
    await expect(page.locator("[data-arrow]")).toHaveCount(count);
    expect(await page.evaluate(() => window.routed)).toBe(isBlocked ? 0 : count);
  });
}

test("a chain unfolds in Eureka notation", async ({ app, page }) => {
  const { position, step } = example("aic");
  await app.openAt(position, step);
  await page.getByText("In Eureka notation").click();
  await expect(page.getByText(engine.explain(position, step).eureka)).toBeVisible();
});

test("a press that drifts over a line selects one square, and a drag selects two", async ({ app, page }) => {
  await app.open(PUZZLES.easy);
  const { x, y, width, height } = await app.squares.nth(3).boundingBox();
  const selected = page.locator("[aria-selected=true]");
  await page.mouse.move(x + width - 2, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width + 2, y + height / 2, { steps: 2 });
  await page.evaluate(() => new Promise(requestAnimationFrame));
  await expect(selected).toHaveCount(1);
  await page.mouse.move(x + width * 1.6, y + height / 2);
  await expect(selected).toHaveCount(2);
});

test("under forced colours the board takes the system's, and the move in hand is outlined", async ({
  app,
  page,
}) => {
  await page.emulateMedia({ forcedColors: "active", colorScheme: "dark" });
  const { position, step } = example("aic");
  await app.openAt(position, step);
  await app.press("Next move");
  const style = (selector, name) =>
    page
      .locator(selector)
      .first()
      .evaluate((at, name) => getComputedStyle(at)[name], name);
  expect(await style("main .board text[fill='var(--ink)']", "fill")).toBe(await style("h1", "color"));
  expect(await style("main .board path", "fill")).toBe("rgb(0, 0, 0)");
  expect(await style("[aria-current=step]", "outlineStyle")).toBe("solid");
});
