import type { Cell, Position } from '../generated/protocol';
import { cellsOf, runsAmong, sameCell, smallBoardOf, symbolAt, withSymbol } from './cells';

/** The small boards that a move would send the opponent to. Only a preview: the server decides. */
export function destinationsOf({ board, boards, turn }: Position, move: Cell): Cell[] {
  if (!boards || !turn) return [];
  const home = smallBoardOf(move);
  const after = withSymbol(board, move, turn);
  const homeCells = cellsOf(after)
    .flat()
    .filter((cell) => sameCell(smallBoardOf(cell), home));
  const holding = (symbol: string) => homeCells.filter((cell) => symbolAt(after, cell) === symbol);
  const closesHome = holding('.').length === 0 || runsAmong(holding(turn), 3).length > 0;

  const isOpen = (small: Cell) => symbolAt(boards, small) === '.' && !(closesHome && sameCell(small, home));
  const sentTo: Cell = [move[0] % 3, move[1] % 3];
  return isOpen(sentTo) ? [sentTo] : cellsOf(boards).flat().filter(isOpen);
}
