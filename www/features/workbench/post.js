// The chain in a forum post, which may also hold a grid, talk and further steps.

import { CHAIN_TERM } from "../../grid/names.js";

const LINK = /[-–=+]\s?[([]?[\dr]/;
const NEXT_STEP = /^\s*\d+[.):]\s/;
/** What stands between the lines of a kraken, or after them. */
const JOINT = /^\s*(\|\||=>)/;

/** The first chain of a post, or nothing. @param {string} post */
export function firstChain(post) {
  const lines = post.split(/\r?\n/);
  const start = lines.findIndex(
    (line, at) => CHAIN_TERM.test(line) && (LINK.test(line) || JOINT.test(lines[at + 1] ?? "")),
  );
  if (start < 0) return "";
  const chain = [lines[start]];
  for (const line of lines.slice(start + 1)) {
    const goesOn = (JOINT.test(line) || CHAIN_TERM.test(line)) && !NEXT_STEP.test(line);
    if (!goesOn || chain.at(-1)?.includes("=>")) break;
    chain.push(line);
  }
  return chain.join("\n");
}
