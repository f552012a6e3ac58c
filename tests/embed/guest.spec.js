// The element leaves its host page alone, and the other way round.

import { writeFileSync } from "node:fs";
import { PUZZLES } from "../support/puzzles.js";
import { expect, test } from "../support/test.js";
import { conclusion, element, square, visit } from "./support.js";

const OPEN = PUZZLES.easy.indexOf(".");

test("styles do not leak either way", async ({ page, host }) => {
  const own = `<p class="proof board sr">Text</p><button class="primary">Button</button>`;
  // The small one has to close up its words, which have sizes of their own.
  const places = ["left:0;width:700px", "left:720px;width:300px;height:440px"];
  const post = own + places.map((at) => element({ style: `position:absolute;top:100px;${at}` })).join("");
  const ownStyles = () =>
    page.locator("main > :is(p, button)").evaluateAll((all) =>
      all.map((it) => {
        const style = getComputedStyle(it);
        return [...style].map((name) => style.getPropertyValue(name)).join();
      }),
    );
  await visit(page, host, post, "/missing.js");
  const before = await ownStyles();
  await visit(page, host, post);
  await expect(page.getByRole("link")).toHaveCount(2);
  await expect(page.locator("[data-tight]")).toHaveCount(1);
  expect(await ownStyles()).toEqual(before);

  // The sheet's own corners are round, and show the host's page.
  async function looks() {
    const pictures = [];
    for (const part of await page.locator(".stage, .panel").all()) pictures.push(await part.screenshot());
    return pictures;
  }
  const place = () => page.locator(".sheet").first().boundingBox();
  const [plain, placed] = [await looks(), await place()];
  await page.addStyleTag({
    content: `html { font-size: 40px }
      * { color: red !important; font: italic 900 31px/3 cursive !important; letter-spacing: 6px !important;
          text-transform: uppercase; text-align: right; direction: rtl; white-space: pre; text-indent: 3em;
          fill: red; stroke: lime; color-scheme: dark; --ink: red; --paper: lime; --sans: cursive; --key-height: 1px }
      div, p, svg, button, li { display: none !important }`,
  });
  expect(await place()).toEqual(placed);
  const styled = await looks();
  const changed = [...plain.keys()].filter((part) => !styled[part].equals(plain[part]));
  for (const part of changed) {
    writeFileSync(test.info().outputPath(`${part}-plain.png`), plain[part]);
    writeFileSync(test.info().outputPath(`${part}-styled.png`), styled[part]);
  }
  expect([plain.length, changed]).toEqual([4, []]);
});

test("it fits a 320 px column, and neither loading nor playing moves the page", async ({ page, host }) => {
  await page.setViewportSize({ width: 320, height: 2200 });
  await page.addInitScript(() => {
    window.heights = new Set();
    addEventListener("DOMContentLoaded", () =>
      new ResizeObserver(() => window.heights.add(document.body.offsetHeight)).observe(document.body),
    );
  });
  const modes = ["play", "step", "walkthrough"];
  await visit(page, host, modes.map((mode) => element({ mode })).join(""));
  await expect(conclusion(page)).toHaveCount(2);
  for (const label of ["Name it", "Show why", "Apply"]) {
    await page.locator("[data-hint]").click();
    await expect(page.locator("[data-hint]")).toHaveText(label);
  }
  expect(await page.evaluate(() => [window.heights.size, document.documentElement.scrollWidth])).toEqual([
    1, 320,
  ]);
  const spill = (all) => all.map((it) => it.scrollWidth - it.clientWidth + it.scrollHeight - it.clientHeight);
  expect(await page.locator(".sheet").evaluateAll(spill)).toEqual([0, 0, 0]);
});

test("it takes keys only when focused, and leaves scrolling alone", async ({ page, host }) => {
  await visit(
    page,
    host,
    `<input aria-label="Comment">${element({ mode: "play" })}<p style="height:3000px">`,
  );
  await expect(page.locator("[data-hint]")).toBeVisible();
  await square(page, OPEN).click();
  await page.getByLabel("Comment").pressSequentially("5h");
  await expect(page.getByLabel("Comment")).toHaveValue("5h");
  await expect(square(page, OPEN)).toHaveAccessibleName(/empty/);
  await expect(page.getByRole("grid")).toHaveCSS("touch-action", "manipulation");
  await square(page, 40).hover();
  await page.mouse.wheel(0, 100);
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(100);
});

test("it stores nothing unless given a key", async ({ page, host }) => {
  const stored = () =>
    page.evaluate(async () => [
      localStorage.length + sessionStorage.length + document.cookie.length,
      (await navigator.serviceWorker.getRegistrations()).length + (await caches.keys()).length,
    ]);
  for (const [key, count, after] of [
    [null, 0, /empty/],
    ["post-1", 1, /, 5/],
  ]) {
    await visit(page, host, element({ mode: "play", "storage-key": key }), "/site/embed.js");
    await expect(page.locator("[data-hint]")).toBeVisible();
    await square(page, OPEN).click();
    await page.keyboard.press("5");
    expect(await stored()).toEqual([count, 0]);
    await page.reload();
    await expect(page.locator("[data-hint]")).toBeVisible();
    await expect(square(page, OPEN)).toHaveAccessibleName(after);
  }
});

test("twenty share one worker, which starts late and goes with the last of them", async ({ page, host }) => {
  let started = 0;
  page.on("worker", () => started++);
  const snippet = `<script src="/site/embed.js"></script>${element({}, "<p>A picture</p>")}`;
  await visit(page, host, `<p style="height:3000px"></p>${snippet.repeat(20)}`, "/site/embed.js");
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestIdleCallback(done))));
  expect(host.requests.filter((path) => path.includes("/assets/"))).toEqual([]);
  for (const one of await page.locator("hence-sudoku").all()) {
    await one.scrollIntoViewIfNeeded();
    await expect(conclusion(one)).toBeVisible();
  }
  expect(started).toBe(1);

  await page.locator("hence-sudoku").evaluateAll((all) => {
    for (const one of all) one.remove();
  });
  await expect.poll(() => page.workers().length).toBe(0);
});

test("a removed element is collected, and a moved one keeps its game", async ({ page, host }) => {
  await visit(page, host, `${element({ mode: "walkthrough" })}${element({ mode: "play" })}`);
  await page.waitForFunction(() =>
    [...document.querySelectorAll("hence-sudoku")].every((one) => one.shadowRoot.querySelector("footer a")),
  );
  await page.evaluate(() => {
    window.removed = new WeakRef(document.querySelector("hence-sudoku"));
    window.removed.deref().remove();
  });
  await square(page, OPEN).click();
  await page.keyboard.press("5");
  await page.evaluate(() => document.body.prepend(document.querySelector("hence-sudoku")));
  await expect
    .poll(() => page.requestGC().then(() => page.evaluate(() => window.removed.deref() === undefined)))
    .toBe(true);
  await expect(square(page, OPEN)).toHaveAccessibleName(/, 5/);
});
