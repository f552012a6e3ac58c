import { engine, expect, puzzle, stalled, test, withDigit } from "./support.js";

const { givens, solution, open } = puzzle("easy");
const [first] = open;

async function walkTo(page, cell) {
  await page.keyboard.press("ArrowRight");
  for (let n = 0; n < cell % 9; n++) await page.keyboard.press("ArrowRight");
  for (let n = 9; n <= cell; n += 9) await page.keyboard.press("ArrowDown");
}

test("a whole game is played by keyboard alone, and undo still works after the finish", async ({
  app,
  page,
}) => {
  await app.open(givens);
  await app.hint();
  await page.keyboard.press("Escape");
  await walkTo(page, 0);
  for (let cell = 0; cell < 81; cell++) {
    if (givens[cell] === ".") await page.keyboard.press(`Digit${solution[cell]}`);
    await page.keyboard.press("ArrowRight");
    if (cell % 9 === 8) await page.keyboard.press("ArrowDown");
  }
  await expect(page.getByRole("heading", { name: "Solved" })).toBeVisible();
  await expect(page.getByRole("status")).toHaveText("Solved.");
  await expect(app.card).toContainText("with 1 hint");
  await page.keyboard.press("Control+z");
  await app.shows(withDigit(solution, open.at(-1), "."));
  await page.keyboard.press("Control+y");
  await app.shows(solution);
});

test("modifiers write marks and notes, on the number pad and other layouts too", async ({ app, page }) => {
  await app.open(givens);
  await walkTo(page, first);
  await page.keyboard.press("Shift+Digit2");
  await page.keyboard.press("Control+Digit7");
  await app.squares.nth(first).dispatchEvent("keydown", { key: "ArrowUp", code: "Numpad8" });
  await app.says(first, /^Row \d, column \d, empty, candidates 2 8, notes 7$/);
  await expect(page.getByRole("status")).toContainText("candidates 2 8, notes 7");
  await expect(app.squares.nth(first)).toBeFocused();
  await app.squares.nth(first).dispatchEvent("keydown", { key: "é", code: "Digit2" });
  await app.shows(withDigit(givens, first, 2));
  await page.keyboard.press("Delete");
  await app.shows(givens);
  await page.keyboard.press("Shift+ArrowDown");
  await expect(page.locator("[aria-selected=true]")).toHaveCount(2);
});

test("H takes a hint through its stages aloud, and ? opens the help", async ({ app, page }) => {
  await app.open(givens);
  await walkTo(page, first);
  await page.keyboard.press("Shift+Slash");
  await expect(app.dialog).toContainText("Shift and a digit");
  // The next key counts, however soon it follows.
  await Promise.all([page.keyboard.press("Escape"), page.keyboard.press("h")]);
  await expect(app.squares.nth(first)).toBeFocused();
  await expect(app.hintButton).toHaveText("Name it");
  for (const label of ["Show why", "Apply", "Hint"]) {
    await page.keyboard.press("h");
    await expect(app.hintButton).toHaveText(label);
  }
  await expect(page.getByRole("status")).toHaveText(/^Applied: r\dc\d is \d\.$/);
});

test("letters run the expert's tools, and Esc leaves a screen that holds no work", async ({
  app,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open(givens);
  await page.keyboard.press("f");
  await app.says(first, /candidates/);
  await page.keyboard.press("Control+c");
  await expect(app.notice).toContainText("copied");
  const [copied] = engine.parse(await page.evaluate(() => navigator.clipboard.readText())).positions;
  expect(copied).toMatchObject({ digits: givens, candidates: expect.any(Array) });
  await page.keyboard.press("i");
  await expect(page).toHaveURL(/what-if/);
  await app.settled();
  await page.keyboard.press("Escape");
  await expect(page).not.toHaveURL(/what-if/);
  await page.keyboard.press("b");
  await app.press("Apply");
  await app.shows(solution);
});

test("the focus outlives keys that make way for a hint, and stays in the row of a deleted game", async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await app.openAt(stalled(puzzle("hard")));
  const tool = page.getByRole("button", { name: "Note" });
  await tool.focus();
  for (const label of ["Name it", "Show why"]) {
    await page.keyboard.press("h");
    await expect(app.hintButton).toHaveText(label);
  }
  await expect(tool).toBeHidden();
  await expect(app.hintButton).toBeFocused();
  await app.press("Menu", "Games");
  await app.dialog
    .getByRole("button", { name: /^Delete/ })
    .first()
    .press("Enter");
  await expect(app.dialog.getByRole("button", { name: "Undo" })).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(app.dialog.getByRole("button", { name: /^From a link/ })).toBeFocused();
});
