// The names of rows and squares. They are notation, and the same in every language.

import { columnOf, rowOf } from "./geometry.js";

/** @typedef {"rc" | "a1"} Coordinates */

/** How squares and moves can be written. The first of each is the default, which a link leaves to its reader. */
export const STYLES = { notation: ["words", "eureka", "signs"], coordinates: ["rc", "a1"] };

/** @type {(row: number, coordinates?: Coordinates) => string} */
export const rowName = (row, coordinates) => (coordinates === "a1" ? "ABCDEFGHJ"[row] : `${row + 1}`);

/** @type {(cell: number, style: { coordinates?: Coordinates }) => string} */
export const squareName = (cell, { coordinates }) =>
  coordinates === "a1"
    ? `${rowName(rowOf(cell), coordinates)}${columnOf(cell) + 1}`
    : `r${rowOf(cell) + 1}c${columnOf(cell) + 1}`;

/** A digit with its square, as a chain writes it: `(4)r2c1`, `4r2c1` or `-4[B1]`. */
export const CHAIN_TERM = /\d\)?\s?[([]?(r\d+c\d|b\d+p\d)|\d[)[][A-J]+\d/i;
