// <hence-sudoku>: its life in a host page. What it shows in each mode is a scene.

import { html, nothing, render } from "lit/html.js";
import { engine, inWords } from "../engine/client.js";
import { isAnnotated, LONGEST_CAPTION } from "../game/annotations.js";
import { writeLink } from "../game/link.js";
import { adopt } from "../ui/theme.js";
import { extrasIn, plainPuzzle, puzzleText, readChoices, readPage, readPuzzle } from "./attributes.js";
import { ReadyLink } from "./full-page.js";
import { localeAt, page, watchPage, wordsIn } from "./place.js";
import { diagramScene, stepScene } from "./proofs.js";
import { figure, STYLES } from "./view.js";
import { walkthroughScene } from "./walkthrough.js";

/**
 * @import { Progress } from "../engine/lane.js"
 * @import { Extras } from "../game/link.js"
 * @import { Translator } from "../i18n/translator.js"
 * @import { Context, Scene } from "./types.js"
 */

/** @type {Record<string, (context: Context) => Promise<Scene>>} */
const SCENES = {
  play: async (context) => (await import("./play.js")).playScene(context),
  step: stepScene,
  walkthrough: walkthroughScene,
  diagram: diagramScene,
};
const LOOKS = ["theme", "coordinates", "notation", "page", "caption", "lang"];
/** @type {Extras} */
const NO_EXTRAS = { pencil: {}, caption: "", style: {} };

/** @type {Set<HenceSudoku>} Those in the document. When the last one goes, so does the worker. */
const elements = new Set();
const READ_AHEAD_MS = 300;
/** An element that would print as nothing loads after this long, however far off it is. */
const UNPRINTABLE_MS = 3000;

export class HenceSudoku extends HTMLElement {
  static observedAttributes = ["puzzle", "mode", "technique", "storage-key", ...LOOKS];
  static #isWatching = false;

  #root = this.attachShadow({ mode: "open" });
  #watchers = {
    screen: new IntersectionObserver((all) => all.some((one) => one.isIntersecting) && this.#load(), {
      rootMargin: "300px",
    }),
    // The parser may add the puzzle's text after the element is connected.
    text: new MutationObserver(() => this.hasAttribute("puzzle") || this.#reset()),
  };
  /** @type {AbortController | undefined} Present from the moment that loading begins. */
  #life;
  /** @type {Scene | undefined} */
  #scene;
  /** @type {unknown} */
  #error;
  #extras = NO_EXTRAS;
  /** @type {Progress | undefined} */
  #progress;
  #link = new ReadyLink();
  #timer = 0;
  #locale = "";
  /** @type {Translator | undefined} */
  #t;
  /** @type {Promise<unknown> | undefined} */
  #speaking;

  static #watchPage() {
    if (HenceSudoku.#isWatching) return;
    HenceSudoku.#isWatching = true;
    watchPage(() => {
      for (const element of elements) element.#followPage();
    });
    addEventListener("online", () => {
      for (const element of elements)
        if (/** @type {any} */ (element.#error)?.code === "download") element.#reset();
    });
  }

  connectedCallback() {
    HenceSudoku.#watchPage();
    elements.add(this);
    adopt(this.#root, ...STYLES, ...(this.#scene?.styles ?? []));
    this.#watchers.text.observe(this, { childList: true, characterData: true, subtree: true });
    if (!this.#life) this.#reset();
    this.#followPage();
  }

  disconnectedCallback() {
    elements.delete(this);
    // An element that is only being moved is back by then, and keeps its game.
    setTimeout(() => {
      if (this.isConnected) return;
      for (const watcher of Object.values(this.#watchers)) watcher.disconnect();
      this.#reset();
      if (elements.size === 0) engine.rest();
    });
  }

  /** @type {(name: string, before: string | null, after: string | null) => void} */
  attributeChangedCallback(name, before, after) {
    if (before === after) return;
    if (name === "lang" && elements.has(this)) return this.#followPage();
    if (!this.#scene || !LOOKS.includes(name)) return this.#reset();
    this.#attempt(async () => {
      this.#draw();
      if (name === "notation" || name === "coordinates") await this.#scene?.refresh?.();
    });
  }

  #followPage() {
    const locale = localeAt(this);
    if (locale !== this.#locale) this.#speaking = this.#speak(locale);
    // Too late for this print, but not for the next.
    if (page.isPrinting) this.#load();
    this.#draw();
  }

  /** @param {string} locale */
  async #speak(locale) {
    this.#locale = locale;
    await this.#attempt(async () => {
      const t = await wordsIn(locale, ...(this.#t?.parts() ?? []));
      if (locale !== this.#locale) return;
      const isChange = this.#t !== undefined;
      this.#t = t;
      if (isChange && !this.#scene) return this.#reset();
      this.#draw();
      await this.#scene?.refresh?.();
    });
  }

  get #hasFallback() {
    return this.hasAttribute("puzzle") && Boolean(this.firstElementChild || this.textContent?.trim());
  }

  #reset() {
    this.#life?.abort();
    this.#life = this.#scene = this.#error = this.#progress = undefined;
    this.#link = new ReadyLink();
    clearTimeout(this.#timer);
    if (!elements.has(this)) return void render(nothing, this.#root);
    try {
      this.#extras = extrasIn(puzzleText(this));
    } catch {
      // Loading reads them again, and says what is wrong.
      this.#extras = NO_EXTRAS;
    }
    // Observing afresh reports where the element is now.
    this.#watchers.screen.disconnect();
    this.#watchers.screen.observe(this);
    this.#timer = window.setTimeout(() => this.#isPrintable() || this.#load(), UNPRINTABLE_MS);
    this.#draw();
  }

  #isPrintable() {
    const isPuzzle = !this.matches("[technique], [mode]:not([mode=play i], [mode=diagram i])");
    return this.#hasFallback || (isPuzzle && plainPuzzle(puzzleText(this)) !== undefined);
  }

  /** Once the worker is running, the page's other elements load one by one, so that they are there in print. */
  #readAhead() {
    const next = [...elements].find((other) => !other.#life);
    if (next) next.#load();
  }

  /** @param {boolean} [hasStep] */
  #choices(hasStep) {
    const mode = hasStep || this.hasAttribute("technique") ? "step" : "play";
    return readChoices(this, { ...this.#extras.style, mode });
  }

  async #load() {
    if (this.#life) return;
    this.#life = new AbortController();
    const { signal } = this.#life;
    await this.#attempt(async () => {
      await this.#speaking;
      const t = () => /** @type {Translator} */ (this.#t);
      this.#choices();
      readPage(this);
      /** @param {Progress} progress */
      const onProgress = (progress) => {
        this.#progress = progress;
        this.#draw();
      };
      const options = { signal, onProgress, locale: t().locale };
      const subject = await readPuzzle(puzzleText(this), t(), options);
      const scene = await SCENES[this.#choices(Boolean(subject.step)).mode]({
        ...subject,
        technique: this.getAttribute("technique"),
        storageKey: this.getAttribute("storage-key"),
        t,
        settings: () => this.#choices(),
        options,
        onChange: () => this.#draw(),
        attempt: (action) => this.#attempt(action),
        emit: (name, position) =>
          this.dispatchEvent(
            new CustomEvent(`hence-${name}`, { bubbles: true, composed: true, detail: { position } }),
          ),
      });
      signal.throwIfAborted();
      adopt(this.#root, ...(scene.styles ?? []));
      this.#scene = scene;
      this.#draw();
    });
    if (this.#scene) setTimeout(() => this.#readAhead(), READ_AHEAD_MS);
  }

  /**
   * Shows in place whatever goes wrong, unless the element has moved on since.
   * @param {() => Promise<void>} action
   */
  async #attempt(action) {
    const life = this.#life;
    try {
      await action();
    } catch (error) {
      await inWords(error, this.#t?.locale);
      if (life !== this.#life) return;
      this.#error = error;
      this.#scene = undefined;
      this.#draw();
    }
  }

  /** @type {(scene: Scene, caption: string) => string | undefined} */
  #fullPage(scene, caption) {
    const [address, subject] = [readPage(this), scene.subject()];
    this.#link.follow(subject, () => this.#draw());
    const { fragment } = this.#link;
    const extras = {
      pencil: subject.pencil,
      caption: caption.slice(0, LONGEST_CAPTION),
      style: this.#choices(),
    };
    return address && fragment && `${address}#${writeLink(fragment, extras)}`;
  }

  /** @param {KeyboardEvent} event */
  #key = (event) => {
    if (this.#scene?.key?.(event) || event.defaultPrevented) event.stopPropagation();
  };

  #draw() {
    if (!elements.has(this)) return;
    const scene = this.#scene;
    const caption = this.getAttribute("caption") ?? this.#extras.caption;
    const contents = figure({
      t: this.#t,
      scene,
      error: this.#error,
      plain: scene ? undefined : plainPuzzle(puzzleText(this)),
      isLoading: Boolean(this.#life),
      isPrinting: page.isPrinting,
      hasFallback: this.#hasFallback,
      progress: this.#progress,
      caption,
      isAnnotated: isAnnotated(this.#extras.pencil),
      link: scene && this.#fullPage(scene, caption),
      retry: () => this.#reset(),
    });
    const [theme, mode] = ["theme", "mode"].map(
      (name) => this.getAttribute(name)?.trim().toLowerCase() ?? "",
    );
    const sheet = html`<div class="hence" lang=${this.#t?.locale ?? "en"} data-theme=${theme} data-mode=${mode}
      @keydown=${this.#key}>${contents}</div>`;
    // Any space between these two would be the host's to style, and shows as blank lines under `white-space: pre`.
    render(html`<div class="strut"></div>${sheet}`, this.#root);
  }
}
