import assert from "node:assert/strict";
import { test } from "node:test";
import { resultOf } from "../../www/proof/result.js";

const t = Object.assign((id, args) => [id, ...Object.values(args)].join(" "), { list: String });
const marks = (pairs) => pairs.map((pair) => ({ cell: Math.floor(pair / 10), digit: pair % 10 }));
const removing = (...pairs) => resultOf({ placements: [], eliminations: marks(pairs) }, {}, t);

test("a result names squares and digits only while that is short and true", () => {
  const placing = { placements: marks([95]), eliminations: marks([91]) };
  assert.equal(resultOf(placing, { coordinates: "a1" }, t), "proof-result-place 5 B1");
  assert.equal(removing(13, 15, 23, 25), "proof-result-remove 3,5 r1c2,r1c3");
  assert.equal(removing(13, 25), "proof-result-count 2");
  assert.equal(removing(13, 23, 33, 43), "proof-result-count 4");
});
