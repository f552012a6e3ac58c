import { expect, PHONE, puzzle, quietMistake, test, withDigit } from "./support.js";

const easy = puzzle("easy");
const { givens, solution, open } = easy;
const typed = (start) => start.padEnd(81, ".");
const BLANK = -1;

test.beforeEach(async ({ app }) => {
  await app.open();
  await app.press("Type in");
});

test("Undo takes back one key, a blank included, and the caret with it", async ({ app, page }) => {
  for (const key of [5, 4, "Undo", 3, BLANK, BLANK, 7])
    await (key === "Undo" ? app.press(key) : app.key(key));
  await app.shows(typed("53..7"));
  for (const key of [BLANK, "Undo", 1, BLANK, BLANK]) await (key === "Undo" ? app.press(key) : app.key(key));
  await page.reload();
  await app.key(2);
  await app.shows(typed("53..71..2"));
});

test("Space is a blank whichever button was last clicked, and squares can be inserted and deleted", async ({
  app,
  page,
}) => {
  await app.key(1);
  await app.press("Clear");
  await page.keyboard.type(" 53  7");
  await app.shows(typed(".53..7"));
  await app.square(0);
  await app.press("← Shift");
  await app.shows(typed("53..7"));
  await app.square(1);
  await app.press("Shift →");
  await app.shows(typed("5.3..7"));
});

test("an 82nd key changes nothing, and one's own digits and marks stay apart from the givens", async ({
  app,
  page,
}) => {
  await page.keyboard.type(`${givens}${(solution[80] % 9) + 1}`);
  await expect(app.notice).toContainText("All 81 squares");
  await app.shows(givens);
  await app.press("My digits");
  await app.enter(open[0], solution[open[0]]);
  await app.press("My marks");
  await app.enter(open[1], 4);
  await page.keyboard.press("Enter");
  await expect(app.hintButton).toHaveText("Hint");
  await app.says(open[0], /column \d, \d$/);
  await app.says(open[1], /candidates 4$/);
});

test("the givens of a game in play are corrected across a reload and a change of language, with its moves kept", async ({
  app,
  page,
}) => {
  const { cell } = quietMistake(easy);
  const played = open.at(-1);
  await app.open(givens);
  await app.enter(played, solution[played]);
  await app.press("Menu", "Correct the givens");
  await app.enter(open.at(-2), 1);
  await app.press("Cancel", "Menu", "Correct the givens");
  await app.enter(cell, solution[cell]);
  await page.reload();
  await app.press("Menu", "Settings");
  await page.getByLabel("Language").selectOption("Deutsch");
  await page.getByLabel("Sprache").selectOption("English");
  await app.press("Close");
  await app.shows(withDigit(withDigit(givens, played, solution[played]), cell, solution[cell]));
  await app.press("Done");
  await app.says(cell, /given/);
  await app.says(played, /column \d, \d$/);
  await app.press("Undo");
  await app.shows(withDigit(givens, played, solution[played]));
});

test.describe("on a phone", () => {
  test.use(PHONE);
  test("a newspaper puzzle takes one tap a square, and the keys never move", async ({ app, page }) => {
    const places = await page
      .locator("[data-key]")
      .evaluateAll((keys) => keys.map((key) => key.getBoundingClientRect().toJSON()));
    for (const symbol of givens) {
      const { x, y } = places[symbol === "." ? 9 : symbol - 1];
      await page.touchscreen.tap(x + 20, y + 20);
    }
    await app.press("Play");
    await expect(app.hintButton).toHaveText("Hint");
    await app.shows(givens);
    await app.says(givens.search(/\d/), /given/);
  });
});
