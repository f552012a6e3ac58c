import { engine, expect, nameOf, puzzle, quietMistake, stalled, test } from "./support.js";

const hard = puzzle("hard");
const position = stalled(hard);

test("each level's puzzle comes from its seed, and the daily one from the date", async ({ app, page }) => {
  await page.clock.setFixedTime(new Date(2027, 0, 4, 23, 30));
  await app.open();
  await app.press("New");
  await page.getByLabel("Puzzle number").fill("42");
  await app.press("Medium");
  await app.shows(puzzle("medium", 42).givens);
  await app.press("New");
  await page.getByLabel("Puzzle number").fill("43");
  await page.keyboard.press("Enter");
  await app.shows(puzzle("medium", 43).givens);
  await app.press("New", "Daily puzzle");
  await app.shows(puzzle("easy", "2027-01-04").givens);
});

test("“Get me to the next digit” walks through its steps and places the digit", async ({ app }) => {
  const { steps } = engine.nextDigit(position);
  await app.openAt(position);
  await app.press("Tools", "Get me to the next digit");
  await app.hint(steps.length);
  await app.shows(steps.reduce((at, step) => engine.apply(at, step), position).digits);
});

test("“Why not?” proves a candidate false, and explains a wrong entry", async ({ app, page }) => {
  const { cell, digit } = quietMistake(hard);
  const disproved = () => expect(app.card).toContainText(`Why ${nameOf(cell)} is not ${digit}`);
  await app.open(hard.givens);
  await app.press("Tools", "Why, or why not");
  await app.enter(cell, digit);
  await disproved();
  await expect(page.locator(".proof")).toBeVisible();
  await app.key(hard.solution[cell]);
  await expect(app.card).toContainText(`Why ${nameOf(cell)} is ${hard.solution[cell]}`);
  await app.shows(hard.givens);
  await app.press("Close");
  await app.enter(cell, digit);
  await app.press("Hint", "Why");
  await disproved();
  await expect(page.locator(".proof-title")).toContainText(/single|contradiction/i);
  await app.press("Close", "Undo", "Tools", "Why, or why not", "Prove this square");
  await expect(app.card).toContainText(`Why ${nameOf(cell)} is ${hard.solution[cell]}`);
});
