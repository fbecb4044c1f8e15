// Where a move is given for a cell, it stands for the cell that it marks, or that it takes a piece from.

import type { Cell, Move, Side } from '../generated/protocol';
import { t } from '../language/messages';

const SMALL_BOARD_NAMES = [
  [t('the top left board'), t('the top middle board'), t('the top right board')],
  [t('the middle left board'), t('the centre board'), t('the middle right board')],
  [t('the bottom left board'), t('the bottom middle board'), t('the bottom right board')],
];

export const sameCell = (a: Move, b: Move | null | undefined): boolean => a[0] === b?.[0] && a[1] === b[1];

export const includesCell = (cells: Move[], cell: Cell): boolean => cells.some((each) => sameCell(each, cell));

export const symbolAt = (rows: string[], [row, col]: Move): string | undefined => rows[row]?.[col];

export const cellOf = ([row, col]: Move): Cell => [row, col];

export const sideOf = (symbol: string | undefined): Side | null => (symbol === 'x' || symbol === 'o' ? symbol : null);

/** Every cell of a board, a list for each row. */
export const cellsOf = (rows: string[]): Cell[][] => rows.map((text, row) => [...text].map((_, col) => [row, col]));

export function withSymbol(rows: string[], [row, col]: Move, symbol: string): string[] {
  return rows.map((text, at) => (at === row ? text.slice(0, col) + symbol + text.slice(col + 1) : text));
}

export const smallBoardOf = ([row, col]: Move): Cell => [Math.floor(row / 3), Math.floor(col / 3)];

export const cellName = ([row, col]: Move): string =>
  t('row {row}, column {column}', { row: row + 1, column: col + 1 });

/** "the top left board", or "any open board" for several. */
export function smallBoardsName(boards: Cell[]): string {
  const [first] = boards;
  if (!first || boards.some((board) => !sameCell(board, first))) return t('any open board');
  return SMALL_BOARD_NAMES[first[0]]?.[first[1]] ?? '';
}

const DIRECTIONS: Cell[] = [
  [0, 1],
  [1, 0],
  [1, 1],
  [1, -1],
];

/** The two ends of each straight run of at least `length` among the cells. */
export function runsAmong(cells: Cell[], length: number): [Cell, Cell][] {
  return DIRECTIONS.flatMap(([down, across]) =>
    cells.flatMap((start): [Cell, Cell][] => {
      const along = (steps: number): Cell => [start[0] + down * steps, start[1] + across * steps];
      if (includesCell(cells, along(-1))) return [];
      let count = 1;
      while (includesCell(cells, along(count))) count += 1;
      return count >= length ? [[start, along(count - 1)]] : [];
    }),
  );
}
