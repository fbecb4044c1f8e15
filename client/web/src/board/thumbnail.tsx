import type { Game } from '../generated/protocol';
import { PuzzleThumbnail } from '../puzzle/stage';
import { cellsOf, includesCell, smallBoardOf, symbolAt } from './cells';

/** A position as one small picture. The small boards that are open to the next move are lit. */
export function Thumbnail({ game: { position, puzzle } }: { game: Game }) {
  if (puzzle) return <PuzzleThumbnail position={position} />;
  const { board, boards, legal } = position;
  const gap = boards ? 0.25 : 0;
  const start = (index: number) => index + gap * Math.floor(index / 3);
  const open = boards ? legal.map(smallBoardOf) : [];
  const cells = cellsOf(board).flat();
  const trace = (some: typeof cells, stroke: string) =>
    some.map(([row, col]) => `M${start(col)} ${start(row)}${stroke}`).join('');
  const holding = (symbol: string) => cells.filter((cell) => symbolAt(board, cell) === symbol);
  const square = 'm.06 .06h.88v.88h-.88z';
  return (
    <svg
      class="picture thumbnail"
      viewBox={`0 0 ${(board[0]?.length ?? 0) + 2 * gap} ${board.length + 2 * gap}`}
      aria-hidden="true"
    >
      <path class="squares" d={trace(cells, square)} />
      <path
        class="squares lit"
        d={trace(
          cells.filter((cell) => includesCell(open, smallBoardOf(cell))),
          square,
        )}
      />
      <path class="ink-x" d={trace(holding('x'), 'm.27 .27l.46 .46m0-.46l-.46 .46')} />
      <path class="ink-o" d={trace(holding('o'), 'm.5 .24a.26 .26 0 1 0 .01 0')} />
    </svg>
  );
}
