// A cell is written as in the terminal client: its column as a letter, and then its row, counted from the top.

import type { Move } from '../generated/protocol';

const FIRST_LETTER = 'a'.charCodeAt(0);

export const columnLetter = (col: number): string => String.fromCharCode(FIRST_LETTER + col);

export const columnOf = (letter: string): number => letter.charCodeAt(0) - FIRST_LETTER;

/** `a1` is the top left cell. */
export const coordinatesOf = ([row, col]: Move): string => `${columnLetter(col)}${row + 1}`;
