import { expect, PHONE, puzzle, test, withDigit } from "./support.js";

test.use(PHONE);

const { givens, solution, open } = puzzle("easy");
const [first, second, third] = open;

test("digits go in square first or digit first, and repeating one removes it", async ({ app, page }) => {
  await app.open(givens);
  const digit = solution[first];
  const left = 9 - givens.split(digit).length + 1;
  await app.key(digit);
  await app.square(first);
  await app.shows(withDigit(givens, first, digit));
  await expect(page.locator(`[data-key="${digit}"]`)).toHaveAccessibleName(`${digit}, ${left - 1} left`);
  await app.key(digit);
  await app.enter(first, digit);
  await app.shows(givens);
});

test("marks, notes and colours go on dragged squares, and a double tap commits a last candidate", async ({
  app,
  page,
}) => {
  await app.open(givens);
  const touch = await page.context().newCDPSession(page);
  for (const [type, cell] of [["touchStart", first], ["touchMove", second], ["touchEnd"]]) {
    const box = cell === undefined ? null : await app.squares.nth(cell).boundingBox();
    await touch.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: box ? [{ x: box.x + 20, y: box.y + 20 }] : [],
    });
  }
  await expect(page.locator("[aria-selected=true]")).toHaveCount(2);
  for (const [mode, key] of [
    ["Candidate", 4],
    ["Note", 7],
    ["Colour", 2],
  ]) {
    await app.press(mode);
    await app.key(key);
  }
  await app.says(second, /empty, candidates 4, notes 7, orange$/);
  await page.getByLabel("What to colour").selectOption("Tapped candidate");
  await app.enter(first, 1);
  await app.says(first, /candidates 4 blue, notes 7/);
  await app.squares.nth(second).dblclick();
  await app.shows(withDigit(givens, second, 4));
});

test("a bookmark is returned to, and a pause hides the grid and stops the clock", async ({ app, page }) => {
  await page.clock.install();
  await app.open(givens);
  await app.enter(first, solution[first]);
  await app.press("Tools", "Set a bookmark");
  await app.enter(third, 1);
  await app.press("Tools", "Return to the bookmark");
  await app.shows(withDigit(givens, first, solution[first]));
  await page.clock.runFor(120_000);
  await page.getByRole("button", { name: "Pause" }).tap();
  await app.shows(".".repeat(81));
  await page.clock.runFor(600_000);
  await expect(page.locator("time")).toHaveText(/^2:/);
  await app.press("Resume", "Menu", "Settings");
  await page.getByLabel("Show the timer").uncheck();
  await expect(page.locator("time")).toHaveCount(0);
});

test("slips change nothing: a key on a given is not held, and a drag spares filled squares", async ({
  app,
  page,
}) => {
  await app.open(givens);
  await app.enter(first, solution[first]);
  await app.enter(givens.search(/\d/), 9);
  await expect(app.card).toContainText("is a given");
  await app.square(second);
  await app.shows(withDigit(givens, first, solution[first]));
  await app.squares.nth(first).click({ modifiers: ["Shift"] });
  await app.key(solution[second]);
  await app.shows(withDigit(withDigit(givens, first, solution[first]), second, solution[second]));
  await page.keyboard.press("Escape");
  await app.key(9);
  await app.press("Colour");
  await app.enter(third, 2);
  await app.says(third, /orange$/);
});
