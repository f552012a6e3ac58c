import { encode } from "uqr";
import { engine, expect, positionOf, puzzle, test } from "./support.js";

const [easy, hard] = [puzzle("easy"), puzzle("hard")];

/** Prints to PDF, and gives the size of each page in points, and the grids that were on them. */
async function printed(page) {
  const pdf = (await page.pdf({ preferCSSPageSize: true })).toString("latin1");
  const sizes = [...pdf.matchAll(/\/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]/g)].map(([, ...sides]) =>
    sides.map(Math.round).join("x"),
  );
  const grids = await page
    .locator(".printout [role=grid]")
    .evaluateAll((all) =>
      all.map((grid) =>
        [...grid.querySelectorAll("[role=gridcell]")].map((square) => square.textContent || ".").join(""),
      ),
    );
  return { sizes, grids };
}

test("new puzzles print 1, 2, 4 or 6 to a page, on either paper, each within its page, with their answers", async ({
  app,
  page,
}) => {
  await app.open();
  await app.press("New", "Print puzzles");
  await page.getByLabel("Puzzles", { exact: true }).selectOption("6");
  await page.getByLabel("QR codes").check();
  for (const [perPage, paper, size, count] of [
    [1, "A4", "595x842", 7],
    [2, "US Letter", "612x792", 4],
    [4, "US Letter", "612x792", 3],
    [6, "A4", "595x842", 2],
  ]) {
    await page.getByLabel("To a page").selectOption(`${perPage}`);
    await page.getByLabel("Paper", { exact: true }).selectOption(paper);
    await expect(app.dialog.getByRole("status")).toHaveText(`${count} pages`);
    const { sizes, grids } = await printed(page);
    expect(sizes).toEqual(Array(count).fill(size));
    expect(grids.slice(6)).toEqual(
      grids.slice(0, 6).map((givens) => engine.check(positionOf(givens)).solution),
    );
    const spare = await page.locator(".preview .paper").evaluate((sheet) => {
      const ends = [...sheet.querySelectorAll(".board, .code")].map((part) => part.getBoundingClientRect());
      const { right, bottom, width } = sheet.getBoundingClientRect();
      return Math.min(...ends.flatMap((end) => [right - end.right, bottom - end.bottom])) / width;
    });
    expect(spare).toBeGreaterThan(0.04);
  }
});

test("a list prints from a number, its title stays text, and a code holds the link to its grid", async ({
  app,
  page,
  baseURL,
}) => {
  await app.open();
  await app.paste(`${easy.givens}\n${hard.givens}\n`);
  await app.press("Print");
  await page.getByLabel("Title").fill("<b>Club</b>");
  await page.getByLabel("From number").fill("2");
  await page.getByLabel("QR codes").check();
  await page.getByLabel("With candidates").check();
  await expect(app.dialog.getByRole("status")).toHaveText("2 pages");
  expect((await printed(page)).grids).toEqual([hard.givens, hard.solution]);
  await expect(page.locator(".printout h2").first()).toHaveText("<b>Club</b>");
  await expect(page.locator(".printout [aria-label*=candidates]")).toHaveCount(hard.open.length);
  const { data } = encode(`${baseURL}#${engine.toLink(positionOf(hard.givens))}`, { border: 0 });
  const dark = data.flatMap((row, y) => row.flatMap((isDark, x) => (isDark ? `M${x} ${y}` : [])));
  expect((await page.locator(".printout .code path").getAttribute("d")).match(/M\d+ \d+/g)).toEqual(dark);
});

test("the game prints blank or as it stands, and the choice loses nothing that was typed", async ({
  app,
  page,
}) => {
  const [cell] = easy.open;
  await app.open(easy.givens);
  await app.enter(cell, easy.solution[cell]);
  await app.press("Menu", "Print");
  await expect(page.getByLabel("Title")).toHaveValue("Sudoku");
  await page.getByLabel("Title").fill("Club night");
  const square = page.locator(".preview [role=gridcell]").nth(cell);
  await expect(square).toHaveText("");
  await page.getByLabel("With what I have written").check();
  await expect(square).toHaveText(easy.solution[cell]);
  await expect(page.locator(".preview h2")).toHaveText("Club night");
});

test("the grid on show is what prints, its colours go without candidates, and a paused one stays hidden", async ({
  app,
  page,
}) => {
  const [cell] = easy.open;
  await app.open(easy.givens);
  const plain = await app.squares.nth(cell).getAttribute("aria-label");
  await app.press("Colour");
  await app.enter(cell, 1);
  await app.press("Menu", "Print");
  await page.getByLabel("With what I have written").check();
  await expect(page.getByLabel("With candidates")).not.toBeChecked();
  const coloured = await app.squares.nth(cell).getAttribute("aria-label");
  expect(coloured).not.toBe(plain);
  await expect(page.locator(".preview [role=gridcell]").nth(cell)).toHaveAttribute("aria-label", coloured);

  await app.press("Close");
  await page.keyboard.press("p");
  for (const route of ["print/puzzle", "share"]) {
    await page.goto(`./#/${route}`);
    await expect(page).not.toHaveURL(/#\//);
  }

  await page.goto("./#/drill/xy-wing/print");
  const { position } = engine.drill({ technique: "xy-wing", seed: "print" });
  await app.shows(position.digits);
  await app.press("Menu", "Print");
  await expect(app.dialog.getByRole("status")).toHaveText("1 page");
  expect((await printed(page)).grids).toEqual([position.givens]);
});

test("closing the dialog calls off a print that was waiting for its puzzles", async ({ app, page }) => {
  await page.goto("./#/print/new");
  await expect(app.dialog.getByRole("status")).toHaveText("2 pages");
  const prints = await page.evaluate(async () => {
    let count = 0;
    window.print = () => count++;
    const puzzles = [...document.querySelectorAll("dialog select")].find((it) => it.options.length === 8);
    puzzles.selectedIndex = 7;
    puzzles.dispatchEvent(new Event("change"));
    document.querySelector("dialog .footer button").click();
    document.querySelector("dialog [aria-label=Close]").click();
    await new Promise((resolve) => setTimeout(resolve, 300));
    return count;
  });
  expect(prints).toBe(0);
});

test("drills print with their marks, and the key gives each branch and conclusion", async ({ app, page }) => {
  await page.goto("./#/print/drills/x-wing");
  await expect(app.dialog.getByRole("status")).toHaveText("2 pages");
  await printed(page);
  await expect(page.locator(".printout .paper").first()).toContainText("X-Wing");
  await expect(page.locator(".printout .paper").last().locator("small")).toHaveText(Array(4).fill(/r\dc\d/));

  await page.goto("./#/print/drills/cell-forcing");
  await expect(page.getByLabel("Title")).toHaveValue(/Cell forcing/);
  await page.getByLabel("Puzzles", { exact: true }).selectOption("1");
  await expect(app.dialog.getByRole("status")).toHaveText("2 pages");
  await printed(page);
  const key = page.locator(".printout .paper").last();
  const cases = await key.locator("i").allTextContents();
  expect(new Set(cases.map((text) => /^If r\dc\d is (\d)/.exec(text)[1])).size).toBeGreaterThan(1);
  await expect(key.locator("small").last()).toHaveText(/r\dc\d/);
});
