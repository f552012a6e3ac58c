import { PUZZLES } from "../support/puzzles.js";
import { engine, expect, nameOf, positionOf, puzzle, quietMistake, stalled, test } from "./support.js";

const hard = puzzle("hard");
const basics = engine
  .techniques()
  .filter(({ family }) => ["singles", "locked", "subsets"].includes(family))
  .map(({ id }) => id);
const after = (position, steps) => steps.reduce((at, step) => engine.apply(at, step), position);
const rows = (app) => app.dialog.locator(".steps > .step");

test("the path is a list with singles folded, browsed without touching the game", async ({ app, page }) => {
  const { steps } = engine.solve(positionOf(hard.givens));
  await app.open(hard.givens);
  await app.press("Tools", "Solution path");
  await expect(app.dialog).toContainText(`${steps.length} steps`);
  expect(await rows(app).count()).toBeLessThan(steps.length / 4);
  await app.dialog.locator("summary").last().click();
  await app.press(`${steps.length} `);
  await expect.poll(async () => (await app.digits()).replace(/\d/g, "")).toBe(".");
  await app.press("The list");
  await expect(app.dialog.locator(".step").last()).toBeFocused();
  await page.keyboard.press("ArrowUp");
  await app.shows(after(positionOf(hard.givens), steps.slice(0, -2)).digits);
  await app.press("Close", "Done");
  await app.shows(hard.givens);

  await app.press("Tools", "Solution path", `${steps.length} `, "Skip to here");
  await expect(app.hintButton).toHaveText("Hint");
  await app.shows(after(positionOf(hard.givens), steps.slice(0, -1)).digits);
  await app.press("Undo");
  await app.shows(hard.givens);
});

test("the shortest way is copied as a forum post, from where the basics run out", async ({
  app,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const start = positionOf(PUZZLES.forcing);
  await app.open(start.givens);
  await app.press("Tools", "Solution path", "Shortest way");
  await expect(app.dialog).toContainText(`${engine.shortcut(start).steps.length} steps`);
  await app.press("Copy as a forum post");
  const post = await page.evaluate(() => navigator.clipboard.readText());
  const grid = /\n\n(.*)\[\/code\]/s.exec(post)[1];
  const stall = after(start, engine.solve(start, { techniques: basics }).steps);
  expect(engine.parse(grid).positions[0].candidates).toEqual(stall.candidates);
  expect(post).toMatch(/^1\. .*=>/ms);
  expect(post).toMatch(/[sb]tte\n$/);

  await app.press("Close", "Tools", "Do the basics");
  await app.shows(stall.digits);
  const cell = stall.digits.indexOf(".");
  const marks = [1, 2, 3, 4, 5, 6, 7, 8, 9].filter((digit) => stall.candidates[cell] & (1 << (digit - 1)));
  await app.says(cell, new RegExp(`candidates ${marks.join("\\D+")}$`));
  await app.press("Tools", "Do the basics");
  await expect(app.notice).toContainText("There is no single");
});

test("a double click on a row presses nothing that lies under the list", async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 750 });
  await app.open(PUZZLES.forcing);
  await app.press("Tools", "Do the basics");
  const digits = await app.digits();
  const { x, y, width, height } = await page.getByRole("button", { name: "Undo" }).boundingBox();
  await app.press("Tools", "Available steps");
  await expect(app.dialog.getByRole("status")).toContainText("were found");
  await page.mouse.dblclick(x + width / 2, y + height / 2);
  await app.press("The list");
  await app.shows(digits);
});

test("the basics ask before they finish a game", async ({ app, page }) => {
  await app.open(PUZZLES.easy);
  await page.keyboard.press("b");
  await expect(app.card).toContainText("The basics finish this puzzle");
  await app.shows(PUZZLES.easy);
  await app.press("Apply");
  await app.shows(engine.check(positionOf(PUZZLES.easy)).solution);
});

test("a list or What if that is reached by its address sees to a mistake first", async ({ app, page }) => {
  const { cell, digit } = quietMistake(hard);
  await app.open(hard.givens);
  await app.enter(cell, digit);
  for (const route of ["path", "available", "what-if"]) {
    await page.goto(`./#/${route}`);
    await expect(app.card).toContainText("A wrong digit");
    await expect(app.dialog).toHaveCount(0);
    await page.keyboard.press("Escape");
    await expect(app.card).not.toContainText("A wrong digit");
  }
});

test("a path that stalls says so, and does not end in Done", async ({ app, page }) => {
  await app.open(PUZZLES.nested);
  await app.press("Menu", "Settings", "Techniques", "By hand");
  await page.getByRole("checkbox", { name: "Trial and error" }).uncheck();
  await app.press("Close", "Close", "Tools", "Solution path");
  await expect(app.dialog).toContainText("stops short of the solution");
});

test("available steps are filtered, sorted by progress, marked where they finish, and applied", async ({
  app,
  page,
}) => {
  const position = stalled(hard);
  const { steps } = engine.steps(position, { techniques: ["contradiction"] });
  const [{ cell, digit }] = steps[1].eliminations;
  await app.openAt(position);
  await app.press("Tools", "Available steps");
  await expect(app.dialog.getByRole("status")).toContainText("were found");
  await page.getByLabel("Most progress first").check();
  await expect(rows(app).first()).toContainText("stte");
  await page.getByLabel("Square", { exact: true }).selectOption(nameOf(cell));
  await page.getByLabel("Digit", { exact: true }).selectOption(`${digit}`);
  await expect(rows(app).last()).toContainText(`${nameOf(cell)} is`);
  await rows(app)
    .filter({ hasText: `${nameOf(cell)} is not ${digit}` })
    .first()
    .click();
  await app.press("Apply");
  await app.says(cell, new RegExp(`candidates [^${digit}]+$`));
});

test("the rating is explained, and its chart opens the very bar that is pressed", async ({ app, page }) => {
  const { explainer, path } = engine.rate(positionOf(hard.givens));
  const scores = path.map(({ score }) => score);
  const beside = scores.indexOf(Math.max(...scores)) - 1;
  await app.open(hard.givens);
  await app.press(`Hard · hardest step ${explainer.toFixed(1)}`);
  await expect(app.dialog).toContainText("Sudoku Explainer");
  await app.press("Close");
  const { width } = await page.locator(".chart").boundingBox();
  await page.locator(".chart").click({ position: { x: ((beside + 0.5) / path.length) * width, y: 20 } });
  await expect(app.card).toContainText(`Step ${beside + 1} of ${path.length}`);
});
