import { pathToFileURL } from "node:url";
import { DIST } from "../support/test.js";
import { drawPicture, dropPicture } from "./pictures.js";
import { expect, puzzle, quietMistake, test, withDigit } from "./support.js";

const { givens, solution, open } = puzzle("medium");
const other = puzzle("easy").givens;

test("a photo is one tap from the first screen, survives a reload, and takes one press to play", async ({
  app,
  page,
}) => {
  await app.open();
  const buffer = await drawPicture(page, { givens });
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), app.press("Photo")]);
  await chooser.setFiles({ name: "paper.png", mimeType: "image/png", buffer });
  await app.shows(givens);
  await page.reload();
  await expect(page.locator(".photo")).toBeVisible();
  await app.press("Play", "Hint");
  await expect(app.card).toContainText("Where to look");
  await app.shows(givens);
  await expect.poll(() => page.evaluate(() => caches.match("./picture").then(Boolean))).toBe(false);
});

test("a square is corrected, switched between given and played, and given the player's own marks", async ({
  app,
  page,
}) => {
  const [mine, added, marked] = open;
  const played = open
    .slice(0, 1)
    .concat(open.slice(5, 12))
    .reduce((digits, cell) => withDigit(digits, cell, solution[cell]), ".".repeat(81));
  await app.open();
  await dropPicture(app, await drawPicture(page, { givens, played }));
  await app.says(mine, new RegExp(`column \\d, ${solution[mine]}`));
  await app.enter(added, solution[added]);
  await app.press("It’s a given");
  await app.says(added, /given/);
  await app.press("It’s mine");
  await app.square(marked);
  await app.press("Candidate");
  await app.key((solution[marked] % 9) + 1);
  await page.reload();
  await app.says(marked, /candidates \d$/);
  await app.press("Play");
  await app.says(added, new RegExp(`column \\d, ${solution[added]}$`));
  await app.says(marked, /candidates \d$/);
  await app.press("Hint");
  await expect(app.card).toContainText("Where to look");
});

test("a later photo brings the game up to date, even if a mistake in ink passes for print", async ({
  app,
  page,
}) => {
  const { cell, digit } = quietMistake({ givens, solution, open });
  const inked = withDigit(givens, cell, digit);
  await app.open(givens);
  await app.open(other);
  await dropPicture(app, await drawPicture(page, { givens: inked }));
  await app.press("Play");
  await expect(app.card).toContainText("now matches the picture");
  await expect(app.card).not.toContainText("replaced");
  await app.shows(inked);
  await app.press("Hint");
  await expect(app.card).toContainText("A wrong digit");
  await app.press("Undo");
  await app.shows(givens);

  const further = open.find((each) => each !== cell);
  await app.enter(further, solution[further]);
  await dropPicture(app, await drawPicture(page, { givens: inked }));
  await app.press("Play");
  await expect(app.card).toContainText("replaced some of your work");
  await app.press("Undo");
  await app.shows(withDigit(givens, further, solution[further]));
});

test("the corners are dragged and nudged, and the grid within them is read", async ({ app, page }) => {
  await app.open();
  await dropPicture(app, await drawPicture(page, { givens }));
  await app.press("Set the corners");
  const handle = page.getByRole("button", { name: /^Top left/ });
  const before = await handle.boundingBox();
  await handle.hover();
  await page.mouse.down();
  await page.mouse.move(before.x + 18, before.y + 22);
  await page.mouse.up();
  await handle.press("ArrowUp");
  const after = await handle.boundingBox();
  expect([Math.round(before.x - after.x), after.y < before.y]).toEqual([4, true]);
  await app.press("Read it", "Play");
  await app.shows(givens);
});

test("each kind of bad picture is refused by its cause, and the game is untouched", async ({ app, page }) => {
  await app.open(other);
  const good = await drawPicture(page, { givens });
  const huge = Buffer.from(good);
  for (const offset of [16, 20]) huge.writeUInt32BE(20_000, offset);
  const cases = [
    [await drawPicture(page, {}), "image/png", "No sudoku grid"],
    [await drawPicture(page, { givens: "1..4.6.2..5..3.1.4".repeat(2), size: 6 }), "image/png", "6 by 6"],
    [good.subarray(0, 40), "image/png", "damaged"],
    [Buffer.from("II*\0 not for browsers"), "image/tiff", "cannot open TIFF"],
    [huge, "image/png", "120 megapixels"],
  ];
  for (const [bytes, type, cause] of cases) {
    await dropPicture(app, bytes, type);
    await expect(app.notice).toContainText(cause);
    await app.shows(other);
  }
});

test("the single file reads a picture from file://", async ({ app, page }) => {
  await page.goto(pathToFileURL(`${DIST}hence.html`).href);
  await expect(app.squares).toHaveCount(81);
  await dropPicture(app, await drawPicture(page, { givens }));
  await app.press("Play");
  await app.shows(givens);
});
