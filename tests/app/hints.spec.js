import { FAMOUS } from "../../www/game/famous.js";
import {
  engine,
  expect,
  hintToTheEnd,
  nameOf,
  positionOf,
  puzzle,
  quietMistake,
  stalled,
  test,
  withDigit,
} from "./support.js";

const hard = puzzle("hard");

test("the hint button alone finishes a puzzle that needs forcing chains", async ({ app, page }) => {
  const givens = ".2.3..9.....1...43........8.7.8.45..85..9..21..67.2.9.7........23...1.....9..8.5.";
  const unforced = engine
    .techniques()
    .filter(({ family, costly }) => !costly && !["forcing", "last-resort"].includes(family));
  expect(engine.solve(positionOf(givens), { techniques: unforced.map(({ id }) => id) }).solved).toBe(false);
  await app.open(givens);
  const titles = await page.evaluate(hintToTheEnd);
  await app.shows(engine.check(positionOf(givens)).solution);
  expect(titles.join()).toMatch(/forcing|contradiction/i);
  expect(titles.join()).not.toMatch(/trial/i);
});

test("marks made by hand count as eliminations only when the player says so", async ({ app, page }) => {
  const position = positionOf(FAMOUS.find(({ name }) => name === "Golden Nugget").givens);
  const { solution } = engine.check(position);
  const cell = position.digits.indexOf(".");
  await app.openAt(position);
  await app.square(cell);
  await page.keyboard.press(`Shift+Digit${(solution[cell] % 9) + 1}`);
  await app.hint();
  await expect(app.card).toContainText("This step needs candidates");
  await app.press("Use my marks");
  await expect(app.card).toContainText(`struck from the candidates of ${nameOf(cell)}`);
  await app.hint();
  await app.says(cell, new RegExp(`candidates.*${solution[cell]}`));
});

test("a wrong digit is named in place of a hint, with a way back to before it", async ({ app }) => {
  const { cell, digit } = quietMistake(hard);
  const later = hard.open.at(-1);
  await app.open(hard.givens);
  await app.enter(cell, digit);
  await app.enter(later, hard.solution[later]);
  await app.press("Tools", "Check this square");
  await expect(app.card).toContainText(`in ${nameOf(later)} is right`);
  await app.press("Tools", "Check the grid");
  await expect(app.card).toContainText("The grid has 1 mistake");
  await app.press("Close", "Hint");
  await expect(app.card).toContainText(`The ${digit} in ${nameOf(cell)} is wrong`);
  await app.press("Go back 2 moves");
  await app.shows(hard.givens);
  await app.press("Redo", "Tools", "Find my mistake");
  await app.says(cell, /flagged/);
});

test("techniques can be switched off and reordered, and the choice is kept", async ({ app, page }) => {
  await app.open(puzzle("easy").givens);
  await app.press("Menu", "Settings", "Techniques", "By hand");
  await expect(page.getByLabel("Most moves").locator(":checked")).toHaveText("4");
  await page.getByRole("checkbox", { name: /^Full house/i }).uncheck();
  await page.getByRole("button", { name: /Naked single earlier/i }).click();
  await app.press("Close", "Close");
  await page.reload();
  await app.hint(2);
  await expect(page.locator(".proof-title")).toContainText(/naked.single/i);
});

test("notation and coordinates change a proof that is already open", async ({ app, page }) => {
  const position = stalled(hard);
  await app.openAt(position, engine.steps(position, { techniques: ["aic"] }).steps[0]);
  await expect(app.card).toContainText(/r\dc\d/);
  await app.press("Menu", "Settings");
  await page.getByLabel("Proofs in").selectOption({ index: 2 });
  await page.getByLabel("Squares named").selectOption("A1 to J9");
  await expect(page.locator(".proof-words")).toContainText(/\+\d\[[A-J]\d\]/);
});

test("Trial & Error is there on request", async ({ app, page }) => {
  await app.open(hard.givens);
  await app.press("Tools", "Trial & Error");
  await expect(page.locator(".proof-title")).toContainText(/trial (&|and) error/i);
  await app.press("Apply");
  const [{ cell, digit }] = engine.trialAndError(positionOf(hard.givens)).placements;
  await app.shows(withDigit(hard.givens, cell, digit));
});

test("a long search shows progress, and can be cancelled", async ({ app, page }) => {
  await page.route("**/engine-worker*", () => {});
  await app.open(hard.givens);
  await app.hintButton.click();
  await expect(page.getByRole("progressbar")).toBeVisible();
  await app.press("Cancel");
  await expect(app.hintButton).toHaveText("Hint");
});

test("the board takes input before the engine has arrived", async ({ app, page }) => {
  await page.route("**/engine-worker*", () => {});
  await app.open(hard.givens);
  await app.enter(hard.open[0], 4);
  await app.shows(withDigit(hard.givens, hard.open[0], 4));
});

test("the next hint is sought before it is asked for", async ({ app, page }) => {
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    window.hintsSought = [];
    Worker.prototype.postMessage = function (request) {
      if (request?.name === "paperHint") window.hintsSought.push(request.args[0].digits);
      post.call(this, request);
    };
  });
  const sought = () => page.evaluate(() => window.hintsSought);
  await app.open(hard.givens);
  await expect.poll(sought).toEqual([hard.givens]);
  await app.hint();
  expect(await sought()).toEqual([hard.givens]);
});
