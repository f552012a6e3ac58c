import assert from "node:assert/strict";
import { test } from "node:test";
import { firstChain } from "../../www/features/workbench/post.js";

const GRID = "[code]+-------+\n| 12 8 1257 |\n+-------+[/code]";
const CHAIN = "(4=7)r5c5 - (7)r6c4 = (7)r6c8 - (7=4)r4c8";

test("a post's first chain is found whole, without its grid, its talk or the steps after it", () => {
  for (const chain of [
    `1. W-Wing: ${CHAIN} => -4 r4c5; stte`,
    CHAIN,
    "(2)r5c3 - (2)r9c3\n||\n(2)r5c8 - (2)r6c9 = (2)r9c9 - (2)r9c3\n=> -2 r9c3",
    "(1)r9c2\n||\n(5-4)r9c3 = (4-1)r9c9\n=> -1 r9c8",
    "-6[A7]+7[A7]-7[G7]+7[G1]",
  ])
    for (const after of ["", "\nCheers", `\n2. ${CHAIN}`, `\n\n${CHAIN}`])
      assert.equal(firstChain(`I am stuck at r4c5.\n${GRID}\n\n${chain}${after}`), chain);
});

test("a post with no chain gives none", () => {
  assert.equal(firstChain(`${GRID}\nIs r4c5 a 4 - or not?`), "");
});
