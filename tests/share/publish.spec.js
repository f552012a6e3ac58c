// A player's own marks, colours and drawing, in every form that leaves the page.

import { readFileSync } from "node:fs";
import { writeLink } from "../../www/game/link.js";
import { engine, expect, positionOf, test } from "../app/support.js";
import { conclusion, element, square, visit } from "../embed/support.js";
import { PUZZLES } from "../support/puzzles.js";
import { accessibilityFaults } from "../support/test.js";
import { CAPTION, form, PENCIL, saved } from "./support.js";

const position = positionOf(PUZZLES.easy);
const DRAWN = writeLink(engine.toLink(position), { pencil: PENCIL });
const UNCHECKED = "have not been checked";

async function showsPencil(within) {
  await expect(square(within, 3)).toHaveAccessibleName(/candidates 2.*3/);
  await expect(square(within, 6)).toHaveAccessibleName(/orange/);
  await expect(square(within, 7)).toHaveAccessibleName(/notes 5.*8/);
  await expect(within.locator("[data-link]")).toHaveCount(2);
  await expect(within.locator("[data-arrow]")).toHaveCount(0);
}

test("marks, notes, colours, a drawing and a caption go into every form, and stay text", async ({
  app,
  page,
  host,
}) => {
  await page.goto(`./#${DRAWN}`);
  await showsPencil(page);
  await app.press("Menu", "Share");
  await page.getByLabel("Caption").fill(CAPTION);
  await app.press("Close", "Menu", "Share");
  await expect(page.getByLabel("Caption")).toHaveValue(CAPTION);
  expect(await accessibilityFaults(page)).toEqual([]);

  const text = await form(page, "Text");
  const lines = [
    CAPTION,
    "r1c4 23, r1c5 238",
    "Notes: r1c8 58",
    "orange: r1c7",
    "green: (2)r1c4",
    "(2)r1c4 = (2)r1c5",
  ];
  for (const line of [...lines, "{r3c1 r3c2}", "Ringed: (3)r1c4", 'r2c2 "<i>é</i>"', UNCHECKED])
    expect(text).toContain(line);
  const svg = `${await saved(page, "SVG")}`;
  const read = (svg) => new DOMParser().parseFromString(svg, "image/svg+xml").documentElement.textContent;
  for (const words of [CAPTION, "<i>é</i>", UNCHECKED])
    expect(await page.evaluate(read, svg)).toContain(words);
  expect(svg).toContain("#ffc477");

  const link = await form(page, "Link");
  host.pages["/post.html"] = `<!doctype html>${await form(page, "Element")}${await form(page, "Iframe")}`;
  await page.getByLabel("Include my colours").uncheck();
  expect(await form(page, "Text")).not.toMatch(/orange|checked/);

  await page.goto("/post.html");
  for (const within of [page, page.frameLocator("iframe")]) {
    await showsPencil(within);
    await expect(within.locator("figcaption")).toContainText(CAPTION);
    await expect(within.locator("figcaption")).toContainText(UNCHECKED);
  }
  await expect(page.getByRole("link", { name: "Open in Hence" })).toHaveAttribute("href", link);
  await page.goto(link);
  await page.reload();
  await showsPencil(page);
  await expect(app.card).toContainText(CAPTION);
  await expect(app.card).toContainText(UNCHECKED);
  await app.press("Menu", "Share");
  await expect(page.getByLabel("Caption")).toHaveValue(CAPTION);
});

test("a proof on its own candidates gives back the sharer's marks, and keeps its caption to itself", async ({
  app,
  page,
}) => {
  const { step } = engine.hint(position);
  const { candidates } = engine.explain(position, step);
  const extras = { pencil: { marks: PENCIL.marks }, caption: CAPTION };
  await page.goto(`./#${writeLink(engine.toLink({ ...position, candidates }, step), extras)}`);
  await app.press("Share");
  await expect(page.getByLabel("Caption")).toHaveValue(CAPTION);
  await app.press("Close", "Close");
  await expect(page.locator("main [role=gridcell][aria-label*=candidates]")).toHaveCount(2);
  await app.press("Menu", "Share");
  await expect(page.getByLabel("Caption")).toHaveValue("");
});

test("a drawing over a proof is told apart from it", async ({ app, page, host }) => {
  const link = writeLink(engine.toLink(position, engine.hint(position).step), {
    pencil: PENCIL,
    caption: CAPTION,
  });
  await page.goto(`./#${link}`);
  await expect(app.card).toContainText(UNCHECKED);
  await expect(page.locator("[data-link]")).toHaveCount(2);
  await visit(page, host, element({ mode: null, puzzle: link }));
  await expect(conclusion(page)).toBeVisible();
  await expect(page.locator("[data-link]")).toHaveCount(2);
  await expect(page.locator("figcaption")).toContainText(UNCHECKED);
});

test("a long caption is read first, and leaves a phone room for the proof", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const caption = "A word on this proof. ".repeat(13).trim();
  await page.goto(`./#${writeLink(engine.toLink(position, engine.hint(position).step), { caption })}`);
  await expect(app.card).toContainText(caption);
  await app.press("Show why");
  await expect(page.locator(".proof-words li").first()).toBeInViewport({ ratio: 1 });
});

test("the snippets of version 2 still show their drawing", async ({ page, host }) => {
  const kept = readFileSync(new URL("snippet-v2.txt", import.meta.url), "utf8");
  host.pages["/post.html"] = kept.replaceAll("https://example.org/hence/", "/site/");
  await page.goto("/post.html");
  for (const within of [page, page.frameLocator("iframe")]) {
    await showsPencil(within);
    await expect(within.locator("figcaption")).toContainText(CAPTION);
  }
});

test("a format for other programs keeps marks made by hand, and says what it cannot hold", async ({
  app,
  page,
}) => {
  await page.goto(`./#${DRAWN}`);
  await app.enter(80 - 3, 5);
  await app.press("Menu", "Share", "Text");
  await app.dialog.getByRole("combobox").selectOption("Pencil-mark grid");
  await expect(app.dialog.getByRole("textbox")).toHaveValue(/^\S+\n\| 4 +6 +9 +\| 23 +238 /);
  await expect(app.dialog).toContainText("that you left unmarked");
  await expect(app.dialog).toContainText("has no notes");
  await expect(app.dialog).toContainText("does not tell the givens");
  await app.dialog.getByRole("combobox").selectOption("One line");
  await expect(app.dialog).toContainText("has no candidates");
  await app.dialog.getByRole("combobox").selectOption("HoDoKu line");
  await expect(app.dialog).not.toContainText(/givens|has no candidates/);
});

test("the element's link to the full page carries the reader's marks and notes", async ({ page, host }) => {
  await visit(page, host, element({ mode: "play" }), "/site/embed.js");
  await square(page, 3).click();
  await page.keyboard.press("Shift+Digit2");
  await page.keyboard.press("Control+Digit7");
  const link = page.getByRole("link", { name: "Open in Hence" });
  await expect(link).toHaveAttribute("href", /&m=1\.\w+\.\w+/);
  await page.goto(await link.getAttribute("href"));
  await expect(square(page, 3)).toHaveAccessibleName(/candidates 2, notes 7/);
});
