import type { BoardShape, Cell, Position } from '../generated/protocol';
import { t } from '../language/messages';
import { includesCell, smallBoardOf, smallBoardsName, symbolAt } from './cells';

/** Why a tapped cell is not among the legal moves of an unfinished position, or null if it is. */
export function whyIllegal({ board, legal }: Position, move: Cell, { gravity }: BoardShape): string | null {
  if (includesCell(legal, move)) return null;
  if (gravity) return t('That column is full. Pick another one.');
  if (symbolAt(board, move) !== '.') return t('That cell is taken. Pick an empty one.');
  return t('You have to play in {board}.', { board: smallBoardsName(legal.map(smallBoardOf)) });
}
