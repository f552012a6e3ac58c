// Hints on a grid with few marks or none.

import { writeLink } from "../../www/game/link.js";
import { digitsIn } from "../../www/grid/geometry.js";
import { accessibilityFaults } from "../support/test.js";
import { engine, expect, PHONE, positionOf, puzzle, test, withDigit } from "./support.js";

test.use(PHONE);

/** Pointing in box 7, from r8c1 and r8c3, rules 2 out of r8c8. Then r6c8 is 2. */
const STUCK = ".2.8.5.....967..3..8..2...5...56..8...74821...68..7...8.5.4..9..4..985.....25..1.";
const [R6C8, R8C1, R8C3, R8C8] = [52, 63, 65, 70];

const pencilled = (app) =>
  app.squares.evaluateAll((squares) =>
    squares.flatMap((square, cell) => (/candidates|notes/.test(square.ariaLabel) ? [cell] : [])),
  );

/** Runs in the page: presses only the hint button. Returns what it read, and the most squares ever marked. */
async function solveByHints() {
  const button = document.querySelector("[data-hint]");
  const squares = [...document.querySelectorAll("main [role=gridcell]")];
  const labels = new Set();
  let mostMarked = 0;
  for (let press = 0; press < 500 && squares.some((square) => !square.textContent); press++) {
    labels.add(button.textContent.trim());
    button.click();
    do await new Promise((resolve) => setTimeout(resolve));
    while (button.ariaBusy === "true");
    mostMarked = Math.max(
      mostMarked,
      squares.filter((each) => /candidates|notes/.test(each.ariaLabel)).length,
    );
  }
  return { labels: [...labels].sort(), mostMarked };
}

for (const level of ["hard", "expert"]) {
  for (const seed of level === "hard" ? [1] : [1, 2]) {
    test(`hints solve ${level} no. ${seed} without ever filling the grid with marks`, async ({
      app,
      page,
    }) => {
      const { givens, solution } = puzzle(level, seed);
      await app.open(givens);
      const { labels, mostMarked } = await page.evaluate(solveByHints);
      await app.shows(solution);
      expect(labels).toEqual(["Apply", "Hint", "Name it", "Next step", "Show why"]);
      expect(mostMarked).toBeLessThanOrEqual(10);
    });
  }
}

test("one hint leads to a digit, says where its marks come from, and is one move", async ({ app, page }) => {
  await app.open(STUCK);
  await app.hint();
  await expect(app.card).toContainText("box 7");
  await app.hint();
  await expect(app.card).toContainText(/Two steps lead to a digit: .*pointing.*hidden.single/i);
  await app.hint();
  await expect(app.card).toContainText("The 2s in r1c2 and r9c4 leave two places for a 2 in box 7.");
  expect(await pencilled(app)).toEqual([R8C1, R8C3, R8C8]);
  await app.hint();
  await expect(app.card).toContainText("Step 1 ruled 2 out of r8c8.");
  expect(await accessibilityFaults(page)).toEqual([]);
  await app.press("Previous step");
  await expect(app.card).toContainText("Step 1 of 2");
  await app.press("Next step", "Apply");
  await app.shows(withDigit(STUCK, R6C8, 2));
  expect(await pencilled(app)).toEqual([R8C1, R8C3]);
  await app.press("Undo");
  await app.shows(STUCK);
  expect(await pencilled(app)).toEqual([]);
});

test("a pair that the player has noted is recalled, with its reason a press away", async ({ app, page }) => {
  await app.open(STUCK);
  await app.press("Note");
  for (const cell of [R8C1, R8C3]) await app.enter(cell, 2);
  await app.hint(3);
  await expect(app.card).toContainText("Your notes put a 2 in r8c1 or r8c3, which keeps it out of r8c8.");
  await expect(app.hintButton).toHaveText("Apply");
  await app.press("Open the proof");
  await expect(page.locator(".proof-title")).toContainText(/pointing/i);
  await expect(app.card).not.toContainText("Still in force");
});

test("an unfinished mark is no mistake, and is left alone", async ({ app }) => {
  await app.open(STUCK);
  const wrong = engine.check(positionOf(STUCK)).solution[0] === "1" ? 3 : 1;
  await app.press("Candidate");
  await app.enter(0, wrong);
  await app.hint(5);
  await app.shows(withDigit(STUCK, R6C8, 2));
  await app.says(0, new RegExp(`candidates ${wrong}$`));
});

test("an open run follows a change of coordinates", async ({ app, page }) => {
  await app.open(STUCK);
  await app.hint(3);
  await app.press("Menu", "Settings");
  await page.getByLabel("Squares named").selectOption("A1 to J9");
  await expect(page.locator(".proof-words")).toContainText("The 2s in A2 and J4");
  await expect(page.locator(".proof-words")).not.toContainText(/r\dc\d/);
});

/** Part way through an Evil puzzle, where the next digit takes six steps. */
const FAR = "2735894..6482.....5196..28...6.5.742.247.6...751.2.....92.65378..5..7624.678.2195";

test("a run that is too long offers all the candidates, and can be seen without them", async ({ app }) => {
  const hint = engine.paperHint(positionOf(FAR));
  await app.open(FAR);
  await app.hint();
  await expect(app.hintButton).toHaveText("Write them in");
  await app.press("Show it without them");
  await expect(app.card).toContainText(`Step 1 of ${hint.parts.length}`);
  const marked = hint.parts[0].marks.flatMap((mask, cell) => (digitsIn(mask).length > 0 ? [cell] : []));
  expect(await pencilled(app)).toEqual(marked);
});

test("applying a shared proof asks before it replaces marks made by hand", async ({ app, page }) => {
  const position = positionOf(STUCK);
  const { step } = engine.hint(position);
  const marks = Array.from({ length: 81 }, (_, cell) => (cell === R8C1 ? 2 : 0));
  await page.goto(`./#${writeLink(engine.toLink(position, step), { pencil: { marks } })}`);
  await expect(app.hintButton).toHaveText("Apply");
  await app.press("Apply");
  await expect(app.card).toContainText("This step needs candidates");
  await app.press("Write them in");
  await expect(page.getByRole("status")).toContainText("Applied");
});
