import { CHAPTERS, seedOf } from "../../www/game/lessons.js";
import { digitsIn, unseen } from "../../www/grid/geometry.js";
import { engine, expect, nameOf, positionOf, test } from "../app/support.js";
import { accessibilityFaults } from "../support/test.js";

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

const heading = (app) => app.card.locator("h2");
const seedInAddress = (app) => app.page.url().split("/").at(-1);

/** Waits for a drill, and gives what the engine set. */
async function drillOnShow(app, technique, title = /Drill \d of 3/) {
  await expect(heading(app)).toHaveText(title);
  const drill = engine.drill({ technique, seed: seedInAddress(app) });
  await app.shows(drill.position.digits);
  return drill;
}

async function mark(app, { placements, eliminations }) {
  for (const { cell, digit } of [...placements, ...eliminations]) await app.enter(cell, digit);
  await app.press("Check");
}

async function openAt(app, route) {
  await app.page.goto(`./#/${route}`);
  await app.settled();
}

async function readExample(app) {
  await app.press("See it step by step");
  await expect(heading(app)).toHaveText(/, 1 of/);
  while ((await app.hintButton.textContent()).trim() === "Next") await app.hint();
}

async function findSpoiler(app, lesson) {
  await app.press("Try a near miss");
  await expect(heading(app)).toHaveText("Near miss");
  const { step, spoiler } = engine.nearMiss({ technique: lesson.technique, seed: seedOf(lesson) });
  await (step.technique === "naked-single" ? app.key(spoiler.digit) : app.square(spoiler.cell));
  await expect(app.card).toContainText(new RegExp(`Well spotted.*${nameOf(spoiler.cell)}`, "s"));
}

async function solveDrill(app, { technique, exercise }) {
  const { position, step } = await drillOnShow(app, technique);
  if (exercise) {
    const [, row, column] = (await app.card.textContent()).match(/r(\d)c(\d)/);
    for (const digit of digitsIn(unseen(position.digits, row * 9 + Number(column) - 10)))
      await app.key(digit);
    await app.press("Check");
  } else await mark(app, step);
  await expect(heading(app)).toHaveText("Right");
}

test("a new player goes through the first chapter, and the course goes on from there", async ({ app }) => {
  test.slow();
  await app.open();
  await app.press("Learn");
  await app.press("Start: The rules");
  for (const lesson of CHAPTERS[0].lessons) {
    await readExample(app);
    await findSpoiler(app, lesson);
    for (const button of ["Start the drills", "Next drill", "Next drill"]) {
      await app.press(button);
      await solveDrill(app, lesson);
    }
    if (lesson.id === "rules") {
      await app.press("Play a whole puzzle");
      await expect(app.card).toContainText("Practice: The rules");
      const digits = await app.digits();
      const { solution } = engine.check(positionOf(digits));
      for (const [cell, digit] of [...digits].entries())
        if (digit === ".") await app.enter(cell, solution[cell]);
      await app.press("Continue the course");
    } else await app.press("Next lesson");
  }
  await expect(app.dialog).toHaveAttribute("aria-label", "Pointing");
  await app.press("Close");
  await app.page.reload();
  await expect(app.dialog).toContainText(/4 of 34 lessons done.*Continue: Pointing/s);
});

test("a wrong answer is explained on the grid, a reload stays, and the technique comes back", async ({
  app,
}) => {
  await app.open();
  await app.press("Menu", "Course");
  await app.dialog.getByText("3. Pairs and triples").click();
  await app.press("Naked pair", "Drills");
  const { position, step } = await drillOnShow(app, "naked-pair");
  await app.page.reload();
  await app.shows(position.digits);
  const [{ cell }] = step.basis;
  const own = { cell, digit: digitsIn(position.candidates[cell])[0] };
  await mark(app, { placements: [], eliminations: [...step.eliminations, own] });
  await expect(app.card).toContainText(`the ${own.digit} in ${nameOf(cell)} is part of it`);
  expect(await accessibilityFaults(app.page)).toEqual([]);
  await app.page.goBack();
  await expect(app.dialog).toHaveAttribute("aria-label", "Naked pair");
  await expect(app.dialog.getByRole("grid")).toBeVisible();
  expect(await accessibilityFaults(app.page)).toEqual([]);
  await app.press("Close");
  await expect(app.dialog).toContainText("You had help with: Naked pair");
  expect(await accessibilityFaults(app.page)).toEqual([]);
  await app.press("Review");
  await mark(app, (await drillOnShow(app, "naked-pair", "Review")).step);
  await app.press("Go on");
  await expect(app.dialog).toContainText("0 of 34");
  await expect(app.dialog).not.toContainText("You had help");
});

test("a reload after a right answer goes on to the next drill", async ({ app }) => {
  await openAt(app, "drill/rules/run-1");
  for (const number of [1, 2]) {
    const { position, step } = engine.drill({ technique: "full-house", seed: `run-${number}` });
    await expect(heading(app)).toHaveText(`Drill ${number} of 3`);
    await app.shows(position.digits);
    await mark(app, step);
    await expect(heading(app)).toHaveText("Right");
    await app.page.reload();
  }
  await app.shows(engine.drill({ technique: "full-house", seed: "run-3" }).position.digits);
});

test("Try again takes back a wrong digit, and candidates entered instead are drawn", async ({ app }) => {
  await openAt(app, "drill/hidden-single/1");
  const { position } = await drillOnShow(app, "hidden-single");
  const cell = position.digits.indexOf(".");
  const digit = (engine.check(position).solution[cell] % 9) + 1;
  await mark(app, { placements: [{ cell, digit }], eliminations: [] });
  await app.press("Try again");
  await app.shows(position.digits);
  await app.press("Candidate");
  await app.key(7);
  await app.says(cell, /candidates? 7/);
});

test("a hint's Lesson opens its own lesson, and closing that returns to the hint", async ({ app }) => {
  const { position, step } = engine.drill({ technique: "turbot-fish", seed: 1 });
  await app.openAt(position, step);
  await app.press("Lesson");
  await expect(app.dialog).toHaveAttribute("aria-label", "Strong and weak links");
  await expect(app.dialog).toContainText("“Turbot fish”");
  await app.press("Close");
  await app.shows(position.digits);
  await expect(app.hintButton).toHaveText("Apply");
});

test("a drill's Lesson is read over the drill, which stays as it was", async ({ app }) => {
  await openAt(app, "lesson/naked-pair");
  await app.press("Drills");
  const { step } = await drillOnShow(app, "naked-pair");
  const seed = seedInAddress(app);
  await app.press("Lesson");
  await expect(app.dialog).toContainText("How to look for it");
  await app.press("Back");
  await expect.poll(() => seedInAddress(app)).toBe(seed);
  await mark(app, step);
  await expect(app.card).toContainText(/Right.*1 of 3 solved/s);
});

test("a drill that cannot be loaded says so, and can be tried again", async ({ app }) => {
  await app.open();
  await app.press("Learn");
  await app.page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (...sent) {
      if (!JSON.stringify(sent[0]).includes('"drill"')) return postMessage.apply(this, sent);
      Worker.prototype.postMessage = postMessage;
      throw new Error("No drill today");
    };
    location.hash = "/drill/x-wing/1";
  });
  await expect(heading(app)).toBeVisible();
  await expect(app.hintButton).toHaveText("Try again");
  await app.hint();
  await drillOnShow(app, "x-wing");
});

test("the placement test narrows down to a chapter, and the course starts there", async ({ app }) => {
  await app.open();
  await app.press("Menu", "Course", "Placement test");
  await mark(app, (await drillOnShow(app, "skyscraper", "Question 1")).step);
  await app.press("Go on");
  for (const title of [/Question 2.*Unique rectangle: find/is, /Question 3.*XY-Wing: find/s]) {
    await expect(app.card).toContainText(title);
    // A double click answers one question, not two.
    await app.hintButton.dblclick();
    await app.settled();
  }
  await expect(app.dialog).toContainText("chapter 5: Wings");
  await app.press("Close", "Continue: XY-Wing");
  await expect(app.dialog).toHaveAttribute("aria-label", "XY-Wing");
});
