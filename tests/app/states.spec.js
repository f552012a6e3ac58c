import { expect, puzzle, quietMistake, test, withDigit } from "./support.js";

const easy = puzzle("easy");
const { givens, solution, open } = easy;
const [first] = open;
const HIDDEN = ".".repeat(81);

/** Types the solution into every open square but those left. */
async function solve(app, answer = solution, left = []) {
  const blank = await app.digits();
  await app.square(0);
  for (let cell = 0; cell < 81; cell++) {
    if (blank[cell] === "." && !left.includes(cell)) await app.page.keyboard.press(answer[cell]);
    await app.page.keyboard.press("ArrowRight");
    if (cell % 9 === 8) await app.page.keyboard.press("ArrowDown");
  }
}

test("only Resume ends a pause", async ({ app, page }) => {
  await app.open(givens);
  await app.enter(first, solution[first]);
  await page.keyboard.press("p");
  await page.keyboard.press("Control+z");
  await page.keyboard.press("Escape");
  await app.press("Menu", "Settings");
  await page.getByLabel("Keep candidates").check();
  await app.press("Close", "New", "Type in", "Cancel", "Close");
  await page.reload();
  await app.shows(HIDDEN);
  await app.hint();
  await app.shows(withDigit(givens, first, solution[first]));
});

test("a finished game stays finished and unhelped, and its time counts with the rating hidden", async ({
  app,
  page,
}) => {
  await app.open(givens);
  await app.press("Menu", "Settings");
  await page.getByLabel("Show the puzzle’s rating").uncheck();
  await app.press("Close");
  await expect(page.locator("time")).not.toHaveText("0:00");
  await solve(app, solution, [first]);
  await page.keyboard.press("Escape");
  await app.key(solution[first]);
  await app.square(first);
  await app.square(open.find((cell) => solution[cell] !== solution[first]));
  await page.keyboard.press("1");
  await app.shows(solution);
  await expect(app.card).toContainText("That is your best time");
  await app.press("Menu", "Settings");
  await page.getByLabel("Show the puzzle’s rating").check();
  await app.press("Close");
  await page.locator(".chart").click();
  await app.press("Close", "Undo");
  await expect(app.card).toContainText("Looking back");
  await app.press("To the finish");
  await expect(app.card).toContainText("with no hints");
});

test("a wrong digit that Hint took out is a hint, and a grid with one blank sets no best time", async ({
  app,
}) => {
  const start = withDigit(solution, 0, ".");
  await app.open(start);
  await app.enter(0, solution[1]);
  await expect(app.card).toContainText("Full, but not solved");
  await app.hint(2);
  await app.enter(0, solution[0]);
  await expect(app.card).toContainText("with 1 hint");
  await expect(app.card).not.toContainText("best");
});

test("Start again has a new clock, and keeps the earlier game", async ({ app, page }) => {
  await page.clock.install();
  await app.open(givens);
  await app.enter(first, solution[first]);
  await page.clock.runFor(120_000);
  await app.press("Menu", "Start again");
  await app.shows(givens);
  await expect(page.locator("time")).toHaveText(/^0:/);
  await app.press("Open it");
  await expect(page.locator("time")).toHaveText(/^2:/);
});

test("a solved daily reopens solved, and says so", async ({ app, page }) => {
  await page.clock.setFixedTime(new Date(2027, 0, 4, 12));
  const daily = puzzle("easy", "2027-01-04");
  await app.open();
  await app.press("New", "Daily");
  await app.shows(daily.givens);
  await solve(app, daily.solution);
  await app.press("New game", "Daily");
  await expect(app.notice).toContainText("solved this puzzle already");
  await app.shows(daily.solution);
  await app.press("Play it again");
  await app.shows(daily.givens);
});

test("automatic candidates replace the player's own only when they agree", async ({ app, page }) => {
  const { cell, digit } = quietMistake(easy);
  await app.open(givens);
  await app.press("Candidate");
  await app.enter(cell, digit);
  await app.press("Menu", "Settings");
  await page.getByLabel("Keep candidates").check();
  await app.press("Keep mine");
  await app.says(cell, new RegExp(`candidates ${digit}$`));
  await page.getByLabel("Keep candidates").uncheck();
  await page.getByLabel("Keep candidates").check();
  await app.press("Replace them");
  await app.says(cell, /candidates \d \d/);
});

test("an open hint goes when its technique is switched off", async ({ app, page }) => {
  await app.open(givens);
  await app.hint(2);
  await app.press("Menu", "Settings", "Techniques");
  await page.getByRole("checkbox", { name: "Hidden single" }).uncheck();
  await app.press("Close", "Close");
  await expect(app.hintButton).toHaveText("Hint");
});
