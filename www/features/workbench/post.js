// The chain in a forum post, which may also hold a grid, talk and further steps.

/** A digit with its square, as `(4)r2c1`, `4r2c1` or `-4[B1]`. */
const TERM = /\d\)?\s?[([]?(r\d+c\d|b\d+p\d)|\d[)[][A-J]+\d/i;
const LINK = /[-–=+]\s?[([]?[\dr]/;
const NEXT_STEP = /^\s*\d+[.):]\s/;
/** What stands between the lines of a kraken, or after them. */
const JOINT = /^\s*(\|\||=>)/;

/** The first chain of a post, or nothing. @param {string} post */
export function firstChain(post) {
  const lines = post.split(/\r?\n/);
  const start = lines.findIndex(
    (line, at) => TERM.test(line) && (LINK.test(line) || JOINT.test(lines[at + 1] ?? "")),
  );
  if (start < 0) return "";
  const chain = [lines[start]];
  for (const line of lines.slice(start + 1)) {
    const goesOn = (JOINT.test(line) || TERM.test(line)) && !NEXT_STEP.test(line);
    if (!goesOn || chain.at(-1)?.includes("=>")) break;
    chain.push(line);
  }
  return chain.join("\n");
}
