// What the element shows in each mode, and what it says of bad attributes.

import { createEngine } from "../../dist/engine.js";
import { PUZZLES } from "../support/puzzles.js";
import { accessibilityFaults, expect, test } from "../support/test.js";
import { conclusion, element, square, visit } from "./support.js";

const engine = await createEngine();
const read = (text) => engine.parse(text).positions[0];

const recordEvents = (page) =>
  page.evaluate(() => {
    window.heard = [];
    for (const type of ["hence-move", "hence-finish"]) {
      document.addEventListener(type, ({ detail }) => window.heard.push([type, detail.position.digits]));
    }
  });

test("play mode takes digits and hints, and reports each move and the finish", async ({ page, host }) => {
  const { solution } = engine.check(read(PUZZLES.easy));
  const rows = `..${solution.slice(2)}`.match(/.{9}/g).join("\n");
  await visit(page, host, element({ mode: null, puzzle: null }, rows));
  await recordEvents(page);
  await expect(square(page, 2)).toHaveAccessibleName(`Row 1, column 3, given ${solution[2]}`);
  expect(await accessibilityFaults(page)).toEqual([]);
  await square(page, 0).click();
  await page.keyboard.press(solution[0]);
  for (const label of ["Hint", "Name it", "Show why", "Apply"]) {
    await expect(page.locator("[data-hint]")).toHaveText(label);
    await page.locator("[data-hint]").click();
  }
  expect(await page.evaluate(() => window.heard)).toEqual([
    ["hence-move", `${solution[0]}.${solution.slice(2)}`],
    ["hence-move", solution],
    ["hence-finish", solution],
  ]);
});

test("step mode finds the technique, and plays each branch forwards and back", async ({ page, host }) => {
  await visit(page, host, element({ mode: null, puzzle: PUZZLES.forcing, technique: "cell-forcing" }));
  await expect(page.locator(".proof-title")).toContainText(/cell forcing/i);
  await expect(page.getByRole("gridcell")).toHaveCount(81);
  expect(await accessibilityFaults(page)).toEqual([]);
  const [arrows, moves] = [page.locator("[data-arrow]"), page.locator(".proof li")];
  const grids = page.locator(".proof-grids button");
  const whole = await arrows.count();
  expect(whole).toBeGreaterThan(0);

  await page.getByRole("button", { name: "Next move" }).click();
  await expect(moves.first()).toHaveAttribute("aria-current", "step");
  await expect(page.locator("[aria-live]")).toContainText((await moves.first().innerText()).trim());
  expect(await arrows.count()).toBeLessThan(whole);
  for (let left = await moves.count(); left > 0; left--) await page.keyboard.press(".");
  await expect(grids.nth(1)).toHaveAttribute("aria-pressed", "true");
  await page.keyboard.press(",");
  await expect(grids.first()).toHaveAttribute("aria-pressed", "true");
  await expect(moves.last()).toHaveAttribute("aria-current", "step");

  const faded = page.locator(".board [opacity]");
  await grids.first().click();
  await expect(faded).toHaveCount(0);
  await moves.last().hover();
  await expect(faded).not.toHaveCount(0);
});

test("an inner proof opens on its own grid, and closes again", async ({ page, host }) => {
  const { steps } = engine.solve(read(PUZZLES.nested));
  const index = steps.findIndex(({ branches }) => branches?.[0].steps.some((inner) => inner.branches));
  const position = steps.slice(0, index).reduce((at, step) => engine.apply(at, step), read(PUZZLES.nested));
  await visit(page, host, element({ puzzle: engine.toLink(position, steps[index]) }));
  const outer = await conclusion(page).innerText();
  await page
    .getByRole("button", { name: /Open the proof/ })
    .first()
    .click();
  await expect(conclusion(page)).not.toHaveText(outer);
  await expect(page.getByText(/^Still in force: Suppose/)).toBeVisible();
  await page.getByRole("button", { name: "Back to the outer proof" }).press("Enter");
  await expect(conclusion(page)).toHaveText(outer);
  await expect(page.locator(".proof-words")).toBeFocused();
});

test("a walkthrough goes to the solution", async ({ page, host }) => {
  await visit(page, host, element({ mode: "walkthrough" }));
  await recordEvents(page);
  await page.getByRole("button", { name: "Next step" }).click();
  await expect(page.getByText(/^Step 2 of/)).toBeVisible();
  expect(await accessibilityFaults(page)).toEqual([]);
  await expect(page.locator(".steps")).toHaveAttribute("aria-busy", "false");
  await page.getByRole("slider").press("End");
  await expect(page.getByText(/Solved in \d+ steps/)).toBeVisible();
  const { solution } = engine.check(read(PUZZLES.easy));
  expect(await page.evaluate(() => window.heard.at(-1))).toEqual(["hence-finish", solution]);
});

test("attributes and CSS variables change a live element", async ({ page, host }) => {
  await visit(page, host, element({ theme: "light" }));
  const set = (name, value) =>
    page.locator("hence-sudoku").evaluate((it, pair) => it.setAttribute(...pair), [name, value]);
  const sheet = page.locator(".sheet");
  await expect(conclusion(page)).toContainText(/r\dc\d/);
  await set("coordinates", "a1");
  await expect(conclusion(page)).toContainText(/\b[A-J]\d\b/);
  await set("theme", "dark");
  await expect(sheet).toHaveCSS("background-color", "rgb(32, 35, 42)");
  await set("style", "--hence-paper: rgb(1, 2, 3)");
  await expect(sheet).toHaveCSS("background-color", "rgb(1, 2, 3)");
  await set("theme", "sepia");
  await expect(page.getByRole("alert")).toContainText("It can be: auto, light, dark.");
  await set("theme", "auto");
  await expect(conclusion(page)).toBeVisible();
});

test("the link to the full page opens the same proof", async ({ page, host }) => {
  await visit(page, host, element({ puzzle: PUZZLES.forcing, technique: "cell-forcing" }), "/site/embed.js");
  const said = await conclusion(page).innerText();
  await page.goto(await page.getByRole("link", { name: "Open in Hence" }).getAttribute("href"));
  await expect(conclusion(page)).toHaveText(said);
});

test("each bad attribute is explained in place", async ({ page, host }) => {
  const cases = [
    [{ puzzle: null }, /There is no puzzle/],
    [{ puzzle: PUZZLES.easy.slice(1) }, /80/],
    [{ puzzle: "55".padEnd(81, ".") }, /r1c1.*r1c2/],
    [{ puzzle: "5".padEnd(81, ".") }, /more than one solution/],
    [{ puzzle: `${PUZZLES.easy}\n${PUZZLES.forcing}` }, /holds 2 puzzles/],
    [{ puzzle: "h=1.AAAA" }, /cannot be shown/],
    [{ mode: "quiz" }, /mode attribute is “quiz”/],
    [{ technique: "z-wing" }, /technique attribute is “z-wing”.*x-wing/],
    [{ technique: "tridagon" }, /no step of the technique “tridagon”/],
    [{ page: "javascript:void 0" }, /page attribute/],
  ];
  await page.setViewportSize({ width: 700, height: 5000 });
  await visit(page, host, cases.map(([attributes]) => element(attributes)).join(""));
  await expect(page.getByRole("alert")).toHaveText(cases.map(([, message]) => message));
});

test("markup in any attribute or in the text stays text", async ({ page, host }) => {
  const markup = `"'><img id=planted src=x>`;
  const names = [
    "puzzle",
    "mode",
    "technique",
    "theme",
    "coordinates",
    "notation",
    "page",
    "storage-key",
    "caption",
  ];
  const elements = names.map((name) =>
    element({ ...(name === "storage-key" && { mode: "play" }), [name]: markup }),
  );
  await page.setViewportSize({ width: 700, height: 5000 });
  await visit(page, host, elements.join("") + element({ puzzle: null }, markup.replace("<", "&lt;")));
  await expect(page.locator(".sheet[aria-busy=true]")).toHaveCount(0);
  await expect(page.getByRole("alert").nth(1)).toContainText(markup);
  await expect(page.getByRole("alert")).toHaveCount(7);
  await expect(page.locator("#planted")).toHaveCount(0);
});
