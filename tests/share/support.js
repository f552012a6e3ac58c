import { readFileSync } from "node:fs";

/** The text of one of Share's forms. `Element` and `Iframe` are the two kinds of embed. */
export async function form(page, kind) {
  const name = ["Element", "Iframe"].includes(kind) ? "Embed" : kind;
  await page.getByRole("button", { name, exact: true }).click();
  if (name === "Embed") await page.getByLabel("As an iframe").setChecked(kind === "Iframe");
  return page.getByRole("textbox", { name }).inputValue();
}

export async function saved(page, type) {
  await page.getByRole("button", { name: "Picture", exact: true }).click();
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: `Save ${type}` }).click();
  return readFileSync(await (await download).path());
}

const perSquare = (values) => Array.from({ length: 81 }, (_, cell) => values[cell] ?? 0);

/** Something of every kind, on the open squares of `PUZZLES.easy`. */
export const PENCIL = {
  marks: perSquare({ 3: 0b110, 4: 0b10000110 }),
  notes: perSquare({ 7: 0b10010000 }),
  colours: perSquare({ 6: 2 }),
  markColours: { [3 * 9 + 1]: 3 },
  drawing: {
    links: [
      { from: { cells: [3], digit: 2 }, to: { cells: [4], digit: 2 }, strong: true },
      { from: { cells: [4], digit: 8 }, to: { cells: [6, 7], digit: 8 }, strong: false },
    ],
    sets: [{ cells: [18, 19] }],
    rings: [{ cell: 3, digit: 3 }],
    labels: [{ cell: 10, text: "<i>é</i>" }],
  },
};

export const CAPTION = "Two places for a 2 & <b>no more</b>.";
