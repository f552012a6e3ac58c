import { readFileSync } from "node:fs";
import { createEngine } from "../../dist/engine.js";
import { conclusion, element, visit } from "../embed/support.js";
import { accessibilityFaults, expect, test } from "../support/test.js";
import { form, saved } from "./support.js";

const engine = await createEngine();
const fixture = (name) => readFileSync(new URL(name, import.meta.url), "utf8");
const RELEASED = fixture("snippet-v1.txt");
const FRAGMENT = /puzzle="(.+?)"/.exec(RELEASED)[1];
const { position, step } = engine.fromLink(FRAGMENT);
const explanation = engine.explain(position, step);

async function openDialog(page) {
  await page.goto(`./#${FRAGMENT}`);
  await expect(conclusion(page)).toHaveText(explanation.conclusion.text);
  await page.getByRole("button", { name: "Share" }).last().click();
  await expect(page.getByRole("dialog").getByRole("img")).toBeVisible();
}

test("the link, the element and the iframe each open that very step", async ({ page, host, browser }) => {
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ url }) => Object.assign(window, { sent: url });
  });
  await openDialog(page);
  expect(await accessibilityFaults(page)).toEqual([]);
  const text = await form(page, "Text");
  for (const line of explanation.views.flatMap((view) => view.lines)) expect(text).toContain(line.text);
  expect(await form(page, "Link")).toBe(`${host.url}site/#${FRAGMENT}`);
  await page.getByRole("button", { name: "Send" }).click();
  expect(await page.evaluate(() => window.sent)).toBe(`${host.url}site/#${FRAGMENT}`);

  host.pages["/post.html"] = `<!doctype html>${await form(page, "Element")}${await form(page, "Iframe")}`;
  await page.goto("/post.html");
  await expect(conclusion(page)).toHaveText(explanation.conclusion.text);
  await expect(page.locator("hence-sudoku > span")).toBeHidden();
  await expect(conclusion(page.frameLocator("iframe"))).toHaveText(explanation.conclusion.text);

  const plain = await browser.newPage({ javaScriptEnabled: false, viewport: { width: 360, height: 640 } });
  await plain.goto(`${host.url}post.html`);
  await expect(plain.locator("hence-sudoku")).toContainText(explanation.conclusion.text);
  const boxes = await Promise.all((await plain.getByRole("img").all()).map((image) => image.boundingBox()));
  expect(boxes.map(({ x, width }) => [x, width])).toEqual(step.branches.map(() => [8, 290]));
  await plain.close();
});

test("the SVG stands alone with a grid for each branch, and the PNG is twice its size", async ({
  page,
  context,
}) => {
  await openDialog(page);
  const svg = `${await saved(page, "SVG")}`;
  expect(svg).not.toMatch(/var\(|<style|<script|href=|url\(/);
  const parsed = await page.evaluate((text) => {
    const { documentElement: root } = new DOMParser().parseFromString(text, "image/svg+xml");
    return { width: root.width.baseVal.value, grids: root.querySelectorAll("[transform]").length };
  }, svg);
  expect(parsed.grids).toBe(step.branches.length);
  const png = await saved(page, "PNG");
  expect([`${png.subarray(1, 4)}`, png.readUInt32BE(16)]).toEqual(["PNG", 2 * parsed.width]);

  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.getByRole("button", { name: "Copy" }).click();
  await expect(page.getByRole("dialog")).toContainText("Copied.");
  const copiedWidth = async () => {
    const [item] = await navigator.clipboard.read();
    return (await createImageBitmap(await item.getType("image/png"))).width;
  };
  expect(await page.evaluate(copiedWidth)).toBe(2 * parsed.width);

  await page.getByLabel("One grid under another").check();
  expect(`${await saved(page, "SVG")}`).toContain(` width="${parsed.width / step.branches.length}"`);
});

test("snippets of version 1 still show the proof that they were made from", async ({ page, host }) => {
  host.pages["/post.html"] = RELEASED.replaceAll("https://example.org/hence/", "/site/");
  await page.goto("/post.html");
  for (const within of [page, page.frameLocator("iframe")]) {
    await expect(within.locator(".proof-title")).toContainText(explanation.title);
    await expect(conclusion(within)).toContainText(/r3c9/);
  }
});

test("an altered step is never shown as true, nor is the writer's text for it", async ({ page, host }) => {
  const altered = [...FRAGMENT].map((char, index) => {
    const link = FRAGMENT.slice(0, index) + (char === "A" ? "B" : "A") + FRAGMENT.slice(index + 1);
    try {
      engine.fromLink(link);
    } catch (error) {
      return { link, error };
    }
    return undefined;
  });
  const { link, error } = altered.findLast(Boolean);
  await visit(page, host, element({ puzzle: link }, "<p>Trust this.</p>"));
  await expect(page.getByRole("alert")).toContainText(error.message, { ignoreCase: true });
  await expect(conclusion(page)).toHaveCount(0);
  await expect(page.getByText("Trust this.")).toBeHidden();
});

test("a shared proof comes back on a reload, and on Back", async ({ page, host }) => {
  host.pages["/elsewhere.html"] = "<p>Elsewhere";
  await page.goto(`./#${FRAGMENT}`);
  await expect(conclusion(page)).toHaveText(explanation.conclusion.text);
  await page.reload();
  await expect(conclusion(page)).toHaveText(explanation.conclusion.text);
  await page.goto("/elsewhere.html");
  await page.goBack();
  await expect(conclusion(page)).toHaveText(explanation.conclusion.text);
});

test("a link keeps its notation and coordinates, even before a bracket and a full stop", async ({ page }) => {
  const style = { notation: "eureka", coordinates: "a1" };
  const link = `${FRAGMENT}&notation=eureka&coordinates=a1`;
  await page.goto(`./#${link}).`);
  await expect(conclusion(page)).toHaveText(engine.explain(position, step, style).conclusion.text);
  await page.getByRole("button", { name: "Share" }).last().click();
  expect((await form(page, "Link")).split("#")[1]).toBe(link);
  await page.goto(`./#${FRAGMENT}`);
  await expect(conclusion(page)).toHaveText(explanation.conclusion.text);
});

test("both snippets keep the theme that was chosen, whatever the reader's device", async ({ page, host }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await openDialog(page);
  const both = async () => `${await form(page, "Element")}${await form(page, "Iframe")}`;
  const light = await both();
  await page.getByLabel("Theme").selectOption("Dark");
  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: "Share" }).last().click();
  await expect(page.getByLabel("As an iframe")).toBeChecked();
  for (const [snippets, colorScheme, paper] of [
    [light, "dark", "rgb(255, 254, 251)"],
    [await both(), "light", "rgb(32, 35, 42)"],
  ]) {
    host.pages["/post.html"] = `<!doctype html>${snippets}`;
    await page.emulateMedia({ colorScheme });
    await page.goto("/post.html");
    for (const within of [page, page.frameLocator("iframe")])
      await expect(within.locator(".sheet")).toHaveCSS("background-color", paper);
  }
});

test("the single file's snippets point at nothing but itself", async ({ page, host }) => {
  await page.goto(`/hence.html#${FRAGMENT}`);
  await page.getByRole("button", { name: "Share" }).last().click();
  const snippet = await form(page, "Element");
  expect(snippet).not.toContain("<script");
  expect(snippet).toContain(`page="${host.url}hence.html"`);
  await expect(page.getByRole("dialog")).toContainText("Your page must load embed.js");
  expect(await form(page, "Iframe")).toContain(`src="${host.url}hence.html#h=`);
});
