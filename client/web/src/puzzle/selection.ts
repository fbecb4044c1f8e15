// Selecting a piece, and then its target. It knows no rules, only the legal moves that it is given.

import { useLayoutEffect, useState } from 'preact/hooks';
import { sameCell } from '../board/cells';
import type { Cell, Move } from '../generated/protocol';
import { t, tIn } from '../language/messages';
import { isHole, type Layout, type Piece, pieceAt, targetOf } from './pieces';

const MOST_KEPT_INPUTS = 8;

export const HOW_IT_MOVES: Record<Piece, string> = {
  sphere: t('The sphere rolls one square, any way.'),
  cube: t('The cube slides one square up, down or sideways.'),
  cylinder: t('The cylinder hops one square, corner to corner.'),
};

const CANNOT_MOVE: Record<Piece, string> = {
  sphere: t('The sphere cannot move just now.'),
  cube: t('The cube cannot move just now.'),
  cylinder: t('The cylinder cannot move just now.'),
};

/** A tap picks up, places or puts back. A drag lifts, and then drops. */
type Gesture = 'tap' | 'lift' | 'drop';

export interface PieceSelection {
  /** The piece that is picked up. */
  held: { piece: Piece; cell: Cell } | null;
  /** Where that may go. */
  targets: Cell[];
  /** Whether the piece on this cell has a move. */
  canLift(cell: Cell): boolean;
  act(gesture: Gesture, cell: Cell): void;
  putBack(): void;
}

interface Play {
  position: Layout & { legal: Move[] };
  /** The last move awaits its answer. What the player does meanwhile is kept, and done on the next position. */
  waiting?: boolean;
  onPick?(): void;
  onMove(move: Move): void;
  onRefuse(reason: string): void;
}

export function usePieceSelection({ position, waiting = false, onPick, onMove, onRefuse }: Play): PieceSelection {
  const { board, legal } = position;
  const [picked, setPicked] = useState<{ cell: Cell; among: string } | null>(null);
  const [inputs, setInputs] = useState<[Gesture, Cell][]>([]);
  const among = board.join();
  const movesFrom = (cell: Cell) => legal.filter((move) => sameCell(cell, move));
  const moves = picked?.among === among ? movesFrom(picked.cell) : [];
  const piece = picked && moves.length > 0 && pieceAt(board, picked.cell);
  const held = piece ? { piece, cell: picked.cell } : null;

  function pick(cell: Cell, wanted: Piece): void {
    setPicked({ cell, among });
    if (movesFrom(cell).length > 0) onPick?.();
    else onRefuse(CANNOT_MOVE[wanted]);
  }

  function whyNot(cell: Cell, moved: Piece): string {
    if (isHole(board, cell)) return t('That is a hole. Pick a lit square.');
    if (pieceAt(board, cell) || sameCell(cell, position.launcher)) return t('That square is taken. Pick a lit one.');
    return `${HOW_IT_MOVES[moved]} ${tIn('a square', 'Pick a lit one.')}`;
  }

  function perform(gesture: Gesture, cell: Cell): void {
    const move = moves.find((each) => sameCell(targetOf(each), cell));
    const there = pieceAt(board, cell);
    if (move && gesture !== 'lift') {
      setPicked(null);
      onMove(move);
    } else if (sameCell(cell, held?.cell)) {
      if (gesture === 'tap') setPicked(null);
    } else if (there && gesture !== 'drop') pick(cell, there);
    else if (gesture === 'lift') return;
    else if (held) onRefuse(whyNot(cell, held.piece));
    else if (gesture === 'tap') onRefuse(t('Pick a piece first, then where it goes.'));
  }

  useLayoutEffect(() => {
    const [next] = inputs;
    if (!next || waiting) return;
    setInputs((all) => all.slice(1));
    if (legal.length > 0) perform(...next);
  }, [inputs, waiting]);

  return {
    held,
    targets: moves.map(targetOf),
    canLift: (cell) => movesFrom(cell).length > 0,
    act: (gesture, cell) => setInputs((all) => (all.length < MOST_KEPT_INPUTS ? [...all, [gesture, cell]] : all)),
    putBack: () => setPicked(null),
  };
}
