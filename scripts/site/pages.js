import { readdirSync, readFileSync } from "node:fs";
import { FluentResource } from "@fluent/bundle";
import { escaped } from "../../www/features/share/markup.js";

/** A file without its indentation. @param {string} path */
export const readPage = (path) => readFileSync(path, "utf8").replace(/\n\s+/g, "\n");

/** @type {(page: string, element: "head" | "body", markup: string) => string} */
export const endWith = (page, element, markup) => page.replace(`</${element}>`, (end) => `${markup}\n${end}`);

/** @type {(locale: string, id: string) => string} */
function shellMessage(locale, id) {
  const { body } = new FluentResource(readFileSync(`locales/${locale}/page/shell.ftl`, "utf8"));
  return escaped(String(body.find((entry) => entry.id === id)?.value));
}

/** index.html. Without scripts it cannot choose a language, so it says what it needs in all of them. */
export function mainPage() {
  const locales = readdirSync("locales", { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? [entry.name] : [],
  );
  const notes = [...new Set(["en", ...locales])].map(
    (locale) => `<p lang="${locale}">${shellMessage(locale, "needs-script")}</p>`,
  );
  return endWith(readPage("index.html"), "body", `<noscript>${notes.join("")}</noscript>`);
}
