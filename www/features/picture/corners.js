// Dragging the four corners onto the grid, where the search missed it.

import { html } from "lit/html.js";
import { buttons } from "../../ui/buttons.js";
import { canvasOf } from "./straighten.js";

/**
 * @import { Point } from "../../engine/picture/types.js"
 * @import { Dialog } from "../../ui/dialog.js"
 * @import { App } from "../feature.js"
 */

const NAMES = ["top-left", "top-right", "bottom-right", "bottom-left"];
/** @type {Record<string, number[] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** How far an arrow key moves a corner, as a share of the picture. With Shift it is ten times that. */
const NUDGE = 0.003;

/** @type {(image: ImageData) => Point[]} */
function middleSquare({ width, height }) {
  const half = 0.4 * Math.min(width, height);
  return [
    [-1, -1],
    [1, -1],
    [1, 1],
    [-1, 1],
  ].map(([x, y]) => ({ x: width / 2 + x * half, y: height / 2 + y * half }));
}

/** @type {(app: App, image: ImageData, start: readonly Point[] | undefined, read: (corners: Point[]) => Promise<void>) => Dialog} */
export function cornersDialog(app, image, start, read) {
  const { t } = app;
  const { width, height } = image;
  const canvas = canvasOf(image);
  const corners = [...(start ?? middleSquare(image))];
  let isReading = false;
  /** From the finger to the corner that it holds, so that the corner does not jump under it. */
  let grip = { x: 0, y: 0 };

  /** @type {(index: number, x: number, y: number) => void} */
  function move(index, x, y) {
    corners[index] = { x: Math.max(0, Math.min(width, x)), y: Math.max(0, Math.min(height, y)) };
    app.redraw();
  }
  /** @type {(index: number) => (event: PointerEvent) => void} */
  const drag = (index) => (event) => {
    const handle = /** @type {HTMLElement} */ (event.currentTarget);
    const scale = width / canvas.clientWidth;
    const [x, y] = [event.clientX * scale, event.clientY * scale];
    if (event.type === "pointerdown") {
      handle.setPointerCapture(event.pointerId);
      grip = { x: corners[index].x - x, y: corners[index].y - y };
    } else if (handle.hasPointerCapture(event.pointerId)) move(index, x + grip.x, y + grip.y);
  };
  /** @type {(index: number) => (event: KeyboardEvent) => void} */
  const nudge = (index) => (event) => {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    const step = Math.max(width, height) * NUDGE * (event.shiftKey ? 10 : 1);
    move(index, corners[index].x + arrow[0] * step, corners[index].y + arrow[1] * step);
  };
  /** @type {(corner: Point, index: number) => unknown} */
  const handle = ({ x, y }, index) =>
    html`<button class="handle" aria-label=${t(`corner-${NAMES[index]}`)}
      .style=${`left:${(100 * x) / width}%;top:${(100 * y) / height}%`}
      @pointerdown=${drag(index)} @pointermove=${drag(index)} @keydown=${nudge(index)}></button>`;

  async function submit() {
    if (isReading) return;
    isReading = true;
    await app.attempt(() => read([...corners]));
    isReading = false;
    app.redraw();
  }
  const body = () =>
    html`<p>${t("corners-help")}</p>
      <div class="corners">
        <div .style=${`--ratio:${width / height}`}>
          ${canvas}
          <svg viewBox="0 0 ${width} ${height}" aria-hidden="true">
            <polygon points=${corners.map(({ x, y }) => `${x},${y}`).join(" ")} />
          </svg>
          ${corners.map(handle)}
        </div>
      </div>`;
  const footer = () =>
    buttons([
      { label: t(isReading ? "working-picture" : "corners-read"), run: submit, primary: true },
      { label: t("corners-retake"), run: () => app.run("photo") },
      {
        label: t("command-type"),
        run: () => {
          app.home();
          app.run("type");
        },
      },
    ]);
  return { title: t("corners-title"), body, footer, size: "full" };
}
