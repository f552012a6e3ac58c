// The site, the single file and the element on hosts of every kind. The test host sends no CORS
// headers and knows no wasm type.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { blogPost, conclusion, element, visit } from "../embed/support.js";
import { PUZZLES } from "../support/puzzles.js";
import { serve } from "../support/server.js";
import { accessibilityFaults, DIST, expect, test } from "../support/test.js";

const STRICT_POLICY = /Content-Security-Policy: (.+)/.exec(
  readFileSync(join(DIST, "../docs/hosting.md"), "utf8"),
)[1];
const fileUrl = (name) => pathToFileURL(join(DIST, name)).href;

async function askForProof(within) {
  for (const label of ["Hint", "Name it", "Show why"]) {
    await expect(within.locator("[data-hint]")).toHaveText(label);
    await within.locator("[data-hint]").click();
  }
  await expect(conclusion(within)).toBeVisible();
}

for (const script of ["embed.js", "site/embed.js"]) {
  test(`${script} works from a second origin`, async ({ page, host }) => {
    const blog = await serve(join(DIST, "none"));
    await visit(page, blog, element(), host.url + script);
    await expect(conclusion(page)).toBeVisible();
    await blog.close();
  });
}

test("the site, its frame and the element work in sandboxed iframes", async ({ page, host }) => {
  host.pages["/inner.html"] = blogPost(element());
  const sources = [`/site/#p=${PUZZLES.easy}`, `/site/frame.html#p=${PUZZLES.easy}&mode=step`, "/inner.html"];
  host.pages["/outer.html"] = sources
    .map((src) => `<iframe sandbox="allow-scripts" width="390" height="740" src="${src}"></iframe>`)
    .join("");
  await page.goto("/outer.html");
  const frame = (index) => page.locator("iframe").nth(index).contentFrame();
  await askForProof(frame(0));
  for (const index of [1, 2]) await expect(conclusion(frame(index))).toBeVisible();
});

test("the single file and the element run from file://, and fetch nothing", async ({ page }, testInfo) => {
  const fetched = [];
  page.on(
    "request",
    (request) => /^(blob|data):/.test(request.url()) || fetched.push(request.url().split("#")[0]),
  );
  await page.goto(`${fileUrl("hence.html")}#p=${PUZZLES.easy}`);
  await askForProof(page);
  expect(fetched).toEqual([fileUrl("hence.html")]);

  const post = testInfo.outputPath("post.html");
  writeFileSync(post, blogPost(element(), fileUrl("embed.js")));
  await page.goto(pathToFileURL(post).href);
  await expect(conclusion(page)).toBeVisible();
  await expect(page.getByRole("link")).toHaveAttribute("href", /\/hence\.html#h=/);
});

test("the site and its article break no rule of the documented policy", async ({ page, host }) => {
  host.headers["content-security-policy"] = STRICT_POLICY;
  const violations = [];
  await page.exposeFunction("violated", (directive) => violations.push(directive));
  await page.addInitScript(() =>
    addEventListener("securitypolicyviolation", (event) => window.violated(event.violatedDirective)),
  );
  await page.goto(`./#p=${PUZZLES.easy}`);
  await askForProof(page);
  await page.getByRole("button", { name: "Share" }).last().click();
  await page.getByRole("button", { name: "Picture", exact: true }).click();
  const saved = page.waitForEvent("download");
  await page.getByRole("button", { name: "Save PNG" }).click();
  await saved;

  await page.goto("article.html");
  const titles = [];
  // With no scrolling, since a printed article needs them all.
  for (const one of await page.locator("hence-sudoku[mode=step]").all()) {
    titles.push(await one.locator(".proof-title strong").innerText());
  }
  expect(titles.join()).toMatch(
    /Pointing.*Claiming.*W-Wing.*ring.*Kraken cell.*Kraken column.*Contradiction/i,
  );
  expect(violations).toEqual([]);
  expect(await accessibilityFaults(page)).toEqual([]);
});

test("where a policy forbids blobs, embed.js runs itself as the worker", async ({ page, host }) => {
  host.headers["content-security-policy"] = STRICT_POLICY;
  await visit(page, host, element());
  await expect(conclusion(page)).toBeVisible();
});

for (const [policy, directive] of [
  ["script-src *; worker-src 'none'", "worker-src 'self' blob:"],
  ["script-src *; worker-src blob:", "'wasm-unsafe-eval' in script-src"],
]) {
  test(`under "${policy}" the element names the directive, and shows the writer's text`, async ({
    page,
    host,
  }) => {
    host.headers["content-security-policy"] = policy;
    await visit(page, host, element({}, "<p>The proof in words.</p>"));
    await expect(page.getByRole("alert")).toContainText(directive);
    await expect(page.getByText("The proof in words.")).toBeVisible();
  });
}
