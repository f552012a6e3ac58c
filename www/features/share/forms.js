// One subject in each form that a writer needs.

import { isAnnotated } from "../../game/annotations.js";
import { writeLink } from "../../game/link.js";
import { pageAddress } from "../../ui/address.js";
import { boardsOf } from "./boards.js";
import { dataUrl, diagram } from "./diagram.js";
import { elementSnippet, fallback, frameSnippet } from "./snippets.js";
import { pencilText } from "./text.js";

/**
 * @import { Translator } from "../../i18n/translator.js"
 * @import { Choices } from "./choices.js"
 * @import { Subject } from "./subject.js"
 */

/** @type {(parts: (string | false)[], between: string) => string} */
const joined = (parts, between) => parts.filter(Boolean).join(between);

/**
 * Each form is made only when it is asked for, since a large proof takes a while to draw.
 * @param {Subject} subject
 * @param {Choices} choices
 * @param {Translator} t
 */
export function formsOf(subject, { annotations, theme, stacked, format, mode, ...choices }, t) {
  const { position, explanation, style, fragment, grid, proof } = subject;
  const { marks, notes } = subject.pencil;
  const pencil = annotations ? subject.pencil : { marks, notes };
  const caption = choices.caption.trim();
  const warning = isAnnotated(pencil) ? t("link-unchecked") : "";
  const title = explanation
    ? t("share-picture-proof", { name: explanation.title })
    : t("share-picture-puzzle");
  const boards = () => boardsOf({ ...subject, pencil });
  const page = pageAddress();
  const dark = theme === "dark";
  const link = () => writeLink(fragment, { pencil, caption, style });
  // Nothing is known to lie beside a single file.
  const beside = (/** @type {string} */ file) =>
    import.meta.env.SINGLE_FILE ? undefined : new URL(file, page).href;

  function post() {
    const listed = subject.gridHasHandMarks ? { ...pencil, marks: undefined } : pencil;
    const written = joined([...pencilText(position, listed, style, t), warning], "\n");
    return joined([caption, grid, written, proof], "\n\n");
  }

  function element() {
    const pictures = boards().map((board) => {
      const { width, height, ...picture } = diagram(title, [board], { dark });
      return { alt: board.title || title, width, height, src: dataUrl(picture) };
    });
    const script = beside("embed.js");
    const attributes = {
      mode,
      ...style,
      theme,
      caption: caption || undefined,
      page: script ? undefined : page,
      puzzle: writeLink(fragment, { pencil }),
    };
    const words = joined([caption, warning, proof], "\n");
    return elementSnippet(attributes, fallback(pictures, words, t.locale), script);
  }

  const iframe = () =>
    frameSnippet(
      `${beside("frame.html") ?? page}#${link()}`,
      { mode, theme, lang: t.locale },
      { title, captions: [caption, warning] },
    );

  return {
    title,
    link: () => `${page}#${link()}`,
    picture: () => diagram(title, boards(), { dark, stacked, caption, warning }),
    text: () => (format === "post" ? post() : subject.exported[format]),
    embed: choices.iframe ? iframe : element,
  };
}
