// frame.html: one element that fills an iframe, with its attributes taken from the fragment.

import "./main.js";

const ATTRIBUTES = ["puzzle", "mode", "technique", "theme", "notation", "coordinates", "caption", "lang"];

/** @param {Element} element */
function readFragment(element) {
  // A plus sign belongs to the puzzle: some formats mark placed digits with it.
  const fields = new URLSearchParams(location.hash.slice(1).replaceAll("+", "%2B"));
  const link = ["h", "m", "d"].flatMap((name) => (fields.has(name) ? `${name}=${fields.get(name)}` : []));
  fields.set("puzzle", fields.has("h") ? link.join("&") : (fields.get("p") ?? ""));
  for (const name of ATTRIBUTES) {
    const value = fields.get(name);
    if (value === null) element.removeAttribute(name);
    else element.setAttribute(name, value);
  }
}

const element = document.createElement("hence-sudoku");
readFragment(element);
addEventListener("hashchange", () => readFragment(element));
document.body.style.margin = "0";
Object.assign(element.style, { height: "100vh", margin: "0" });
document.body.append(element);
