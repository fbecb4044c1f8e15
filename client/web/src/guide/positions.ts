import { cellsOf, includesCell, smallBoardOf, symbolAt, withSymbol } from '../board/cells';
import { destinationsOf } from '../board/destinations';
import { SIDES } from '../games/sides';
import type { BoardShape, Cell, Position } from '../generated/protocol';
import type { Step } from './lessons';

export const cellsIn = (text: string | undefined): Cell[] =>
  text?.split(' ').map((cell) => cell.split(',').map(Number) as Cell) ?? [];

const emptyCells = (board: string[]) =>
  cellsOf(board)
    .flat()
    .filter((cell) => symbolAt(board, cell) === '.');

const emptyCellsIn = (board: string[], open: Cell[]) =>
  emptyCells(board).filter((cell) => includesCell(open, smallBoardOf(cell)));

/** The position that a step starts from. */
export function before(shape: BoardShape, step: Step): Position {
  let board: string[] = Array(shape.rows).fill('.'.repeat(shape.cols));
  for (const side of SIDES) for (const cell of cellsIn(step[side])) board = withSymbol(board, cell, side);
  const rests = ([row, col]: Cell) => !shape.gravity || symbolAt(board, [row + 1, col]) !== '.';
  if (shape.kind === 'grid') return { ply: 0, turn: 'x', board, legal: emptyCells(board).filter(rests) };
  const boards = (step.boards ?? '... ... ...').split(' ');
  const open = step.sentTo ? cellsIn(step.sentTo) : emptyCells(boards);
  return { ply: 0, turn: 'x', board, boards, legal: emptyCellsIn(board, open) };
}

/** The position once X has done what the step asks. */
export function after(start: Position, step: Step, move: Cell): Position {
  const board = withSymbol(start.board, move, 'x');
  const legal = step.line ? [] : emptyCellsIn(board, destinationsOf(start, move));
  return { ply: 1, turn: 'o', board, boards: step.boardsAfter?.split(' ') ?? start.boards, legal };
}
