// The puzzle's board as the server writes it.

import { cellsOf, symbolAt } from '../board/cells';
import type { Cell, Move, Position } from '../generated/protocol';

export const PIECES = ['sphere', 'cube', 'cylinder'] as const;
export type Piece = (typeof PIECES)[number];

const SYMBOLS = { sphere: 'S', cube: 'C', cylinder: 'P', hole: '#' };

/** What stands on the board. */
export type Layout = Pick<Position, 'board' | 'launcher' | 'missile'>;

export const pieceAt = (board: string[], cell: Move): Piece | undefined =>
  PIECES.find((piece) => SYMBOLS[piece] === symbolAt(board, cell));

export const cellsWith = (board: string[], thing: keyof typeof SYMBOLS): Cell[] =>
  cellsOf(board)
    .flat()
    .filter((cell) => symbolAt(board, cell) === SYMBOLS[thing]);

export const isHole = (board: string[], cell: Cell): boolean => symbolAt(board, cell) === SYMBOLS.hole;

/** Where a move takes its piece. */
export const targetOf = (move: Move): Cell => (move.length === 4 ? [move[2], move[3]] : move);
