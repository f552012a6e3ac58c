import assert from "node:assert/strict";
import { test } from "node:test";
import showdown from "showdown";
import { diagram, wrapped } from "../../www/features/share/diagram.js";
import { elementSnippet, fallback, frameSnippet } from "../../www/features/share/snippets.js";
import { proofText } from "../../www/features/share/text.js";
import { PUZZLES } from "../support/puzzles.js";

const MARKUP = `"'></pre><b planted>&amp; “é”`;
const view = { digits: PUZZLES.easy, givens: PUZZLES.easy };

const shot = { src: "grid.svg", alt: "", width: 1, height: 1 };

test("text stays text in pictures and snippets, whatever the host's encoding", () => {
  const labelled = {
    ...view,
    drawing: { links: [], sets: [], rings: [], labels: [{ cell: 3, text: MARKUP }] },
  };
  for (const written of [
    diagram(MARKUP, [{ title: "", view }]).svg,
    diagram("", [{ title: MARKUP, view }]).svg,
    diagram("", [{ title: "", view }], { caption: MARKUP }).svg,
    elementSnippet({ caption: MARKUP }, fallback([{ ...shot, alt: MARKUP }], MARKUP), MARKUP),
    frameSnippet(MARKUP, { mode: MARKUP }, { title: MARKUP, captions: [] }),
  ]) {
    assert.match(written, /&#34;&#39;&#62;&#60;\/pre&#62;&#60;b planted&#62;&#38;amp; &#8220;&#233;&#8221;/);
    assert.doesNotMatch(written, /<b |&amp;|[^\n -~]/);
  }
  assert.doesNotMatch(diagram("", [{ title: "", view: labelled }]).svg, /<b |&amp;|[^\n -~]/);
  assert.doesNotMatch(diagram("\0\ud800", [{ title: "", view }]).svg, /&#(0|55296);/);
});

test("Markdown leaves the element's snippet whole", () => {
  const text = "A *proof*.\n\n1. First_of_all.\n    Inner.\n# End";
  const snippet = elementSnippet({ puzzle: "h=1._a_b*c*" }, fallback([shot, shot], text), "embed.js");
  const post = new showdown.Converter().makeHtml(`Before.\n\n${snippet}After.`);
  assert.equal(post, `<p>Before.</p>\n${snippet.trim()}\n<p>After.</p>`);
  // CommonMark ends a block of HTML at its first blank line, and not before.
  for (const each of [snippet, frameSnippet("frame.html#", {}, { title: "", captions: [] })])
    assert.equal(each.indexOf("\n\n"), each.length - 2);
});

test("wide letters get more lines, in a picture and in an iframe", () => {
  const [latin, ...wide] = ["line ", "ЗДЕСЬ", "можно", "数独数独数"].map((word) => word.repeat(40));
  const heightOf = (caption) =>
    Number(/height="(\d+)"/.exec(frameSnippet("", {}, { title: "", captions: [caption] }))[1]);
  for (const caption of wide) {
    assert.ok(wrapped(caption, 26).length > wrapped(latin, 26).length);
    assert.ok(heightOf(caption) > heightOf(latin));
  }
});

test("a long caption is broken into lines, with spaces or without, and the picture grows to hold them", () => {
  for (const caption of ["one two ".repeat(30).trim(), "数独".repeat(60), "x".repeat(200)]) {
    const lines = wrapped(caption, 26);
    assert.ok(lines.length > 3 && lines.every((line) => line.length <= 50));
    assert.equal(lines.join("").replaceAll(" ", ""), caption.replaceAll(" ", ""));
    const [plain, captioned] = ["", caption].map((caption) =>
      diagram("", [{ title: "", view }], { caption }),
    );
    assert.ok(captioned.height > plain.height + 3 * 20);
  }
});

test("the text of a proof holds its inner proofs, indented", async () => {
  const told = (title, lines) => ({
    title,
    summary: "Short.",
    opening: { text: "" },
    views: [{ title: "", lines }],
    conclusion: { text: `End of ${title}.` },
  });
  const inner = {};
  const outer = { branches: [{ steps: [inner] }] };
  const explain = (_, step) =>
    step === inner
      ? told("Inner", [{ text: "Deep." }])
      : told("Outer", [{ text: "First.", inner: [0, 0], position: view }, { text: "Second." }]);
  assert.deepEqual((await proofText(view, outer, explain)).split("\n"), [
    "Outer. Short.",
    "1. First.",
    "    Inner. Short.",
    "    Deep.",
    "    End of Inner.",
    "2. Second.",
    "End of Outer.",
  ]);
});
