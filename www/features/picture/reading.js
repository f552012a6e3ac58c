// From a file to pixels, and from pixels to a reading.

import { imageDimensionsFromData } from "image-dimensions";
import wasm from "../../../build/picture/picture_bg.wasm?asset";
import { inWords } from "../../engine/client.js";
import { Lane } from "../../engine/lane.js";
import { fetchModule, spawn } from "../../engine/spawn.js";
import { Problem } from "../../i18n/problem.js";
import script from "./worker.js?asset";

/** @import { Point, Reading } from "../../engine/picture/types.js" */

const MOST_MEGABYTES = 100;
/** As in the reader. */
const MOST_MEGAPIXELS = 120;
/** A phone's canvas cannot hold a whole photo, and the reader needs no more than this. */
const LONGEST_SIDE = 2400;
/** Enough of a file to hold its size, behind any thumbnails. */
const HEADER_BYTES = 2 ** 20;
/** Every browser decodes these, so one that fails is damaged. */
const COMMON_TYPES = /^image\/(png|jpeg|gif|webp|bmp)$/;

/** @type {(file: Blob) => Promise<{ width: number, height: number } | undefined>} */
async function sizeOf(file) {
  try {
    return imageDimensionsFromData(new Uint8Array(await file.slice(0, HEADER_BYTES).arrayBuffer()));
  } catch {
    return undefined;
  }
}

/**
 * The picture, upright and no larger than it need be. Throws a `Problem` that names what is wrong with the file.
 * @type {(file: Blob) => Promise<ImageData>}
 */
export async function decode(file) {
  if (file.size > MOST_MEGABYTES * 2 ** 20)
    throw new Problem("picture-file-too-large", { limit: MOST_MEGABYTES });
  const { width = 0, height = 0 } = (await sizeOf(file)) ?? {};
  if (width * height > MOST_MEGAPIXELS * 1e6)
    throw new Problem("picture-too-large", { limit: MOST_MEGAPIXELS });
  const shrink = LONGEST_SIDE / Math.max(width, height, LONGEST_SIDE);
  /** @type {ImageBitmapOptions} */
  const resize = shrink < 1 ? { resizeWidth: Math.ceil(width * shrink), resizeQuality: "high" } : {};
  const bitmap = await createImageBitmap(file, resize).catch(() => {
    const type = file.type.replace(/^image\/(x-)?|\+xml$/g, "").toUpperCase();
    throw COMMON_TYPES.test(file.type) || !type
      ? new Problem("picture-damaged")
      : new Problem("picture-type", { type });
  });
  const scale = LONGEST_SIDE / Math.max(bitmap.width, bitmap.height, LONGEST_SIDE);
  const [across, down] = [bitmap.width, bitmap.height].map((side) => Math.ceil(side * scale));
  const canvas = Object.assign(document.createElement("canvas"), { width: across, height: down });
  const context = /** @type {CanvasRenderingContext2D} */ (
    canvas.getContext("2d", { willReadFrequently: true })
  );
  context.fillStyle = "white";
  context.fillRect(0, 0, across, down);
  context.imageSmoothingQuality = "high";
  context.drawImage(bitmap, 0, 0, across, down);
  bitmap.close();
  return context.getImageData(0, 0, across, down);
}

const lane = new Lane(() => spawn(script));

/** Starts the worker and the download, so that they are under way while the picture is decoded. */
export function warmUp() {
  lane.wake();
  fetchModule(wasm).catch(() => {});
}

/** @type {(image: ImageData, corners?: Point[], signal?: AbortSignal) => Promise<Reading>} */
export async function read({ width, height, data }, corners, signal) {
  const args = [{ width, height, data }, { corners }];
  try {
    return await lane.send(
      fetchModule(wasm).then((source) => ({ name: "read", args, module: "picture", source })),
      { signal },
    );
  } catch (thrown) {
    const { code, size, id, name } = /** @type {any} */ (thrown);
    if (id || name === "AbortError") throw await inWords(thrown);
    if (code === "size") throw new Problem("picture-size", { size });
    if (code !== "no-grid" && code !== "bad-corners") throw new Problem("picture-failed");
    throw new Problem(corners ? "picture-no-grid-within" : "picture-no-grid");
  }
}

/** Frees the worker's memory. */
export const rest = () => lane.rest();
