// The element in the places that posts put it: on paper, in floats, on phones, in other languages, on bad connections.

import { readdirSync } from "node:fs";
import { engine, PHONE, positionOf } from "../app/support.js";
import { PUZZLES } from "../support/puzzles.js";
import { expect, test } from "../support/test.js";
import { conclusion, element, visit } from "./support.js";

const { position, step } = engine.drill({ technique: "cell-forcing", seed: "places" });
const PROOF = engine.toLink(position, step);
const FAR = '<p style="height:4000px"></p>';

test("a proof's link shows its proof, in its own notation, with no mode given", async ({ page, host }) => {
  await visit(page, host, element({ mode: null, puzzle: `https://example.org/#${PROOF}&coordinates=a1.` }));
  await expect(conclusion(page)).toHaveText(
    engine.explain(position, step, { coordinates: "a1" }).conclusion.text,
  );
});

test("in print a proof is whole, with a grid for each branch, in ink on white, with no buttons", async ({
  page,
  host,
}) => {
  await visit(page, host, FAR + element({ puzzle: PROOF, theme: "dark" }) + element({ mode: "play" }));
  await expect(page.locator(".sheet[aria-busy=true]")).toHaveCount(0);
  await page.emulateMedia({ media: "print" });
  const { views, conclusion } = engine.explain(position, step);
  for (const { text } of [...views.flatMap(({ lines }) => lines), conclusion])
    await expect(page.locator(".printed")).toContainText(text);
  await expect(page.locator(".board:visible")).toHaveCount(views.length + 1);
  await expect(page.locator("button:visible, a:visible")).toHaveCount(0);
  await expect(page.locator(".printed")).toHaveCSS("color", "rgb(0, 0, 0)");
});

test("an element that has not loaded prints its picture or its grid", async ({ page, host }) => {
  await page.route(/assets/, () => {});
  const elements = element({ puzzle: PROOF }, "<p>The proof in words.</p>") + element({ mode: "play" });
  await visit(page, host, FAR + elements, "/site/embed.js");
  await page.emulateMedia({ media: "print" });
  await expect(page.getByText("The proof in words.")).toBeVisible();
  await expect(page.locator(".board:visible")).toHaveCount(1);
  await expect(page.getByText("Loading").filter({ visible: true })).toHaveCount(0);
});

test("the sample article has its diagrams without JavaScript", async ({ browser, baseURL }) => {
  const page = await browser.newPage({ javaScriptEnabled: false });
  await page.goto(`${baseURL}article.html`);
  for (const one of await page.locator("hence-sudoku").all()) {
    const image = one.getByRole("img").first();
    expect((await image.boundingBox()).width).toBeGreaterThan(280);
    expect((await page.request.get(baseURL + (await image.getAttribute("src")))).ok()).toBe(true);
  }
  await page.close();
});

test("it has a width in a float and in a figure that shrinks to fit, and no more than there is", async ({
  page,
  host,
}) => {
  const styles = ["float:right", "display:table", "display:inline-block", "width:fit-content"];
  await visit(
    page,
    host,
    styles.map((style) => `<figure style="margin:0;${style}">${element()}</figure>`).join(""),
  );
  const widths = () => page.locator("hence-sudoku").evaluateAll((all) => all.map((one) => one.offsetWidth));
  expect(await widths()).toEqual(styles.map(() => 440));
  await page.setViewportSize({ width: 320, height: 600 });
  expect(await widths()).toEqual(styles.map(() => 304));
});

test("a failed download is blamed on the connection, and can be tried again", async ({ page, host }) => {
  await page.route(/assets/, (route) => route.abort());
  await visit(page, host, element({ puzzle: PROOF }, "<p>The proof in words.</p>"), "/site/embed.js");
  await expect(page.getByRole("alert")).toContainText("Check your connection");
  await expect(page.getByText("The proof in words.")).toBeVisible();
  await page.unrouteAll();
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(conclusion(page)).toBeVisible();
});

test("it speaks the language of its place, and English where Hence lacks that", async ({ page, host }) => {
  await visit(page, host, `<div lang="tlh">${element({ puzzle: PROOF })}</div>`, "/site/embed.js");
  const english = engine.explain(position, step).conclusion.text;
  await expect(conclusion(page)).toHaveText(english);
  for (const tag of readdirSync("locales")
    .filter((name) => /^(?!en$)[a-z]{2}\b/.test(name))
    .slice(0, 1)) {
    await page.locator("div[lang=tlh]").evaluate((place, tag) => place.setAttribute("lang", tag), tag);
    await expect(page.locator(".hence")).toHaveAttribute("lang", tag);
    await expect(conclusion(page)).not.toHaveText(english);
    await expect(page.getByRole("link")).not.toHaveText("Open in Hence");
  }
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 740 } });

  test("each stage of a hint has its words in view", async ({ page, host }) => {
    await visit(page, host, element({ mode: "play", puzzle: engine.toLink(positionOf(PUZZLES.easy)) }));
    for (const label of ["Name it", "Show why", "Apply"]) {
      await page.locator("[data-hint]").tap();
      await expect(page.locator("[data-hint]")).toHaveText(label);
      expect(
        await page.locator(".proof-words").evaluate((words) => words.scrollHeight - words.clientHeight),
      ).toBe(0);
    }
    expect((await page.locator(".proof-words").boundingBox()).height).toBeGreaterThan(180);
  });

  test("a swipe from the slider scrolls the page, and a tap or a slide changes the step", async ({
    page,
    host,
  }) => {
    await visit(page, host, element({ mode: "walkthrough" }) + FAR);
    await expect(page.locator(".steps")).toHaveAttribute("aria-busy", "false");
    const slider = page.getByRole("slider");
    const browser = await page.context().newCDPSession(page);
    async function swipe(dx, dy) {
      const { x, y, width } = await slider.boundingBox();
      const at = (share) => [{ x: x + width / 2 + dx * share, y: y + 12 + dy * share }];
      await browser.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(0) });
      for (const share of [0.1, 0.3, 0.6, 1])
        await browser.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: at(share) });
      await browser.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    }
    await swipe(0, 0);
    await expect(slider).not.toHaveValue("0");
    await swipe(-150, 0);
    await expect(slider).toHaveValue("0");
    await swipe(3, -120);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    await expect(slider).toHaveValue("0");
  });
});
