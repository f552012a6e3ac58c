import { accessibilityFaults } from "../support/test.js";
import { engine, expect, nameOf, PHONE, test } from "./support.js";

const { position } = engine.drill({ technique: "xy-wing", seed: "workbench" });
const only = (...techniques) => engine.steps(position, { techniques }).steps;
const isOpen = (step) => step.eliminations.length > 0 && step.chains;
const [nodes] = only("xy-chain").find(isOpen).chains;
const linksOf = (chain) =>
  chain.slice(1).map((to, index) => ({ from: chain[index], to, strong: index % 2 === 0 }));
const verdict = engine.checkLinks(position, { links: linksOf(nodes) });
const marksIn = (cell) =>
  [1, 2, 3, 4, 5, 6, 7, 8, 9].filter((digit) => position.candidates[cell] & (1 << (digit - 1)));
const offering = (digit) => new RegExp(`candidates [^,]*${digit}`);

const drawn = (app) => app.page.locator("main > .board [data-link]");

async function expectAccessible({ page }) {
  expect(await accessibilityFaults(page)).toEqual([]);
}

/** The middle of a mark, in the page. */
async function placeOf(app, cell, digit) {
  const { x, y, width } = await app.squares.nth(cell).boundingBox();
  return [x + (width * (((digit - 1) % 3) + 0.5)) / 3, y + (width * (Math.ceil(digit / 3) - 0.5)) / 3];
}

async function tapMark(app, { cells: [cell], digit }) {
  await app.page.touchscreen.tap(...(await placeOf(app, cell, digit)));
}

/** Takes the cursor to a square with the arrow keys. */
async function goTo({ page, squares }, cell) {
  const from = await squares.evaluateAll((all) => all.findIndex((square) => square.tabIndex === 0));
  await squares.nth(from).focus();
  const turns = (of) => (of(cell) - of(from) + 9) % 9;
  for (let turn = turns((at) => Math.floor(at / 9)); turn > 0; turn--) await page.keyboard.press("ArrowDown");
  for (let turn = turns((at) => at % 9); turn > 0; turn--) await page.keyboard.press("ArrowRight");
}

/** The link in the open Share dialog opens, in another browser, as the chain's verified proof. */
async function expectShared({ dialog, page }) {
  const link = await dialog.getByRole("textbox", { name: "Link" }).inputValue();
  const reader = await page.context().browser().newPage({ serviceWorkers: "block" });
  await reader.goto(link);
  await expect(reader.locator("main .card")).toContainText(
    engine.explain(position, verdict.step).conclusion.text,
  );
  await reader.close();
}

async function expectApplied(app, { eliminations }) {
  for (const { cell, digit } of eliminations)
    await expect(app.squares.nth(cell)).not.toHaveAttribute("aria-label", offering(digit));
  await expect(drawn(app)).toHaveCount(0);
}

/** The hints that the saved game has counted. */
const hintsSaved = ({ page }) =>
  page.evaluate(async () => {
    const [{ name }] = await indexedDB.databases();
    const done = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const database = await done(indexedDB.open(name));
    const stores = [...database.objectStoreNames];
    const all = await Promise.all(
      stores.map((store) => done(database.transaction(store).objectStore(store).getAll())),
    );
    database.close();
    return JSON.stringify(all)
      .replaceAll("\\", "")
      .match(/"helped":\[.*?\]/g);
  });

test.describe("on a phone", () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 640 } });

  test("a chain is drawn, checked link by link, shared, and applied with no hint counted", async ({
    app,
  }) => {
    await app.openAt(position);
    await app.press("Draw");
    for (const node of nodes.slice(0, 2)) await tapMark(app, node);
    await expect(app.card).toContainText(verdict.links[0].reason);

    const { digit } = nodes[1];
    const check = (cell) =>
      engine.checkLinks(position, {
        links: [{ from: nodes[1], to: { cells: [cell], digit }, strong: false }],
      }).links[0];
    const far = position.candidates.findIndex(
      (_, cell) => marksIn(cell).includes(digit) && /does not see/.test(check(cell).reason),
    );
    await tapMark(app, { cells: [far], digit });
    await expect(app.card).toContainText(`${nameOf(nodes[1].cells[0])} does not see ${nameOf(far)}.`);
    await app.press("Undo");

    for (const node of nodes.slice(2)) await tapMark(app, node);
    await expect(app.card.locator("h2")).toHaveText(verdict.name);
    await expect(app.card.locator(".words > p").first()).toBeInViewport({ ratio: 1 });
    await expectAccessible(app);

    await app.press("Share");
    await expectShared(app);
    await app.press("Close");

    await app.page.reload();
    await expect(drawn(app)).toHaveCount(nodes.length - 1);
    await app.press("Draw", "Explain", "Apply");
    await expectApplied(app, verdict.step);
    await expect.poll(() => hintsSaved(app)).toEqual(['"helped":[]']);
    await app.press("Undo");
    await expect(drawn(app)).toHaveCount(nodes.length - 1);
  });

  test("cases are followed on grids of their own, and what they agree on becomes a step", async ({ app }) => {
    const step = only("cell-forcing").find(
      ({ branches }) => branches.length === 2 && branches.every(({ steps }) => steps.length > 0),
    );
    await app.openAt(position);
    await app.square(step.basis[0].cell);
    await app.press("Tools", "What if", "Follow each candidate");
    for (const { assume, steps } of step.branches) {
      const title = `If ${nameOf(assume.cell)} is ${assume.digit}`;
      await app.press(`If ${assume.digit}`);
      await expect(app.card.locator("h2")).toHaveText(title);
      for (const {
        placements: [{ cell, digit }],
      } of steps) {
        await app.enter(cell, digit);
        await expect(app.squares.nth(cell)).toHaveText(String(digit));
      }
    }
    await expect(app.card).toContainText("Both cases agree");
    await expectAccessible(app);
    await app.press("Make it a step", "Show it as a contradiction", "Show it by cases", "Apply");
    await expect.poll(() => hintsSaved(app)).toEqual(['"helped":[]']);
  });
});

test("a chain is drawn, copied, shared and applied by keyboard alone", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.openAt(position);
  for (let tool = 0; tool < 4; tool++) await page.keyboard.press("m");
  await expect(app.card).toContainText("Strong and weak links take turns");
  for (const { cells, digit } of nodes) {
    await goTo(app, cells[0]);
    await page.keyboard.press(String(digit));
  }
  await expect(page.getByRole("status").filter({ hasText: verdict.name })).toHaveCount(1);
  await page.getByRole("button", { name: "Copy as Eureka" }).press("Enter");
  const ending = { singles: "; stte", basics: "; btte" }[engine.gains(position, [verdict.step])[0].finishes];
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toBe(verdict.eureka + (ending ?? ""));
  await app.card.getByRole("button", { name: "Share" }).press("Enter");
  await expectShared(app);
  await page.keyboard.press("Escape");
  await expect(app.dialog).toHaveCount(0);
  await page.keyboard.press("h");
  await expectApplied(app, verdict.step);
});

test("a drag makes a group in one move, and sets, rings and labels are drawn and erased", async ({
  app,
  page,
}) => {
  const pairs = position.candidates.flatMap((_, cell) =>
    marksIn(cell)
      .filter((digit) => cell % 3 < 2 && marksIn(cell + 1).includes(digit))
      .map((digit) => ({ cell, digit })),
  );
  const [{ cell, digit }] = pairs;
  const start = position.candidates.findLastIndex((_, other) => marksIn(other).includes(digit));
  await app.openAt(position);
  await app.press("Draw");
  await page.mouse.click(...(await placeOf(app, start, digit)));
  await page.mouse.move(...(await placeOf(app, cell, digit)));
  await page.mouse.down();
  await page.mouse.move(...(await placeOf(app, cell + 1, digit)), { steps: 3 });
  await page.mouse.up();
  await app.says(
    start,
    new RegExp(`strong link from ${digit} to ${digit} in ${nameOf(cell)}.*${nameOf(cell + 1)}`),
  );
  await app.press("Undo");
  await expect(drawn(app)).toHaveCount(0);

  await app.press("Outline");
  await app.square(cell);
  await app.press("Label");
  await app.square(cell);
  await page.keyboard.type("<b>A</b>\n");
  await app.press("Ring");
  await page.mouse.click(...(await placeOf(app, cell, digit)));
  for (const words of [`${digit} ringed`, "outlined", "label <b>A</b>"])
    await app.says(cell, new RegExp(words));
  await page.keyboard.press("Delete");
  await expect(app.squares.nth(cell)).not.toHaveAttribute("aria-label", /ringed|outlined|label/);
});

test("a pasted chain is drawn, and bad text is shown with its place", async ({ app }) => {
  await app.openAt(position);
  await app.paste("(4=6)r5c5 - (6=7)r5c0");
  await expect(app.dialog).toContainText("This is not a square.");
  const field = app.dialog.getByRole("textbox");
  await expect
    .poll(() => field.evaluate((it) => it.value.slice(it.selectionStart, it.selectionEnd)))
    .toBe("r5c0");
  await expectAccessible(app);
  await app.press("Close");
  await app.paste(`Mine: ${verdict.eureka}; stte`);
  await expect(app.card.locator("h2")).toHaveText(verdict.name);
  await expect(drawn(app)).toHaveCount(nodes.length - 1);
});

test("a post with a grid and a chain opens the one with the other drawn on it", async ({ app }) => {
  await app.open();
  await app.paste(`[code]${engine.format(position, "marks")}[/code]\n\n1. ${verdict.eureka}\nstte`);
  await app.shows(position.digits);
  await expect(app.card.locator("h2")).toHaveText(verdict.name);
  await expect(drawn(app)).toHaveCount(nodes.length - 1);
});

test("a chain that comes through Paste is on show, and its false claim can be corrected", async ({ app }) => {
  const field = app.dialog.getByRole("textbox");
  const [{ cells, digit }] = nodes;
  const text = verdict.eureka.replace(/=>.*/, `=> ${nameOf(cells[0])}<>${digit}`);
  await app.openAt(position);
  await app.press("New", "Paste");
  await field.fill(text);
  await app.press("Open");
  await expect(app.dialog).toHaveCount(0);
  await expect(app.card).toContainText("does not remove");
  await app.press("Eureka");
  await expect(field).toHaveValue(text);
  await expect(app.dialog).toContainText("does not remove");
});

test("highlights stay on when the tool changes, and in What if", async ({ app }) => {
  const figures = () => app.page.locator("main > .board path[d]:not([d=''])").count();
  await app.openAt(position);
  const counts = [await figures()];
  await app.press("Tools", "Highlight");
  for (const name of ["Two candidates", String(nodes[0].digit), String(nodes[1].digit), "Strong links"]) {
    await app.press(name);
    expect(await figures(), name).toBeGreaterThan(counts.at(-1));
    counts.push(await figures());
  }
  await app.press("Done", "Note");
  expect(await figures()).toBe(counts.at(-1));
  await app.press("Tools", "What if");
  await expect(app.card).toContainText("scratch copy");
  expect(await figures()).toBe(counts.at(-1));
});

test("What if says why a move is refused, outlasts a reload, and says when an assumption was right", async ({
  app,
  page,
}) => {
  const { solution } = engine.check(position);
  const cell = position.candidates.findIndex((_, each) => marksIn(each).length === 2);
  const given = position.givens.search(/\d/);
  await app.openAt(position);
  await app.press("Tools", "What if");
  await app.enter(cell, solution[cell]);
  await app.press("Suppose it is");
  await expect(app.squares.nth(cell)).toHaveText(solution[cell]);
  await app.enter(given, 1);
  await expect(app.card).toContainText(`${nameOf(given)} already holds ${position.givens[given]}.`);
  const filled = async () => (await app.digits()).replaceAll(".", "").length;
  const first = await filled();
  await app.hintButton.evaluate((button) => [button.click(), button.click()]);
  await expect.poll(filled).toBe(first + 2);
  const scratch = await app.digits();
  await page.reload();
  await app.shows(scratch);
  await app.press("Show all moves");
  await expect(app.card).toContainText(/assumption (was|is in fact) right/);
});

test("a drill has the Draw tool, and marks the chain that is applied", async ({ app, page }) => {
  const drill = engine.drill({ technique: "xy-wing", seed: "workbench" });
  await page.goto("./#/drill/xy-wing/workbench");
  await app.shows(drill.position.digits);
  await app.paste(engine.explain(drill.position, drill.step).eureka);
  await expect(app.card.locator("h2")).toHaveText("XY-Wing");
  await app.press("Apply", "Check");
  await expect(app.card.locator("h2")).toHaveText(/^Right/);
});
