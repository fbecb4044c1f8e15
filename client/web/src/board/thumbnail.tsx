import type { Cell, Game } from '../generated/protocol';
import { PuzzleThumbnail } from '../puzzle/stage';
import { cellOf, cellsOf, symbolAt } from './cells';

/** A position as one small picture. In the 9x9 games the open cells are lit, and won boards wear a large mark. */
export function Thumbnail({ game: { position, puzzle } }: { game: Pick<Game, 'position' | 'puzzle'> }) {
  if (puzzle) return <PuzzleThumbnail position={position} />;
  const { board, boards, legal } = position;
  const gap = boards ? 0.25 : 0;
  const start = (index: number) => index + gap * Math.floor(index / 3);
  const cells = cellsOf(board).flat();
  const trace = (some: typeof cells, stroke: string) =>
    some.map(([row, col]) => `M${start(col)} ${start(row)}${stroke}`).join('');
  const holding = (symbol: string) => cells.filter((cell) => symbolAt(board, cell) === symbol);
  const square = 'm.06 .06h.88v.88h-.88z';
  const closed = (symbols: string) =>
    cellsOf(boards ?? [])
      .flat()
      .filter((small) => symbols.includes(symbolAt(boards ?? [], small) ?? '.'))
      .map(([row, col]): Cell => [row * 3, col * 3]);
  return (
    <svg
      class="picture thumbnail"
      viewBox={`0 0 ${(board[0]?.length ?? 0) + 2 * gap} ${board.length + 2 * gap}`}
      aria-hidden="true"
    >
      <path class="squares" d={trace(cells, square)} />
      <path class="squares lit" d={trace(boards ? legal.map(cellOf) : [], square)} />
      <path class="ink-x" d={trace(holding('x'), 'm.27 .27l.46 .46m0-.46l-.46 .46')} />
      <path class="ink-o" d={trace(holding('o'), 'm.5 .24a.26 .26 0 1 0 .01 0')} />
      <path class="veil" d={trace(closed('xo='), 'h3v3h-3z')} />
      <path class="ink-x bold" d={trace(closed('x'), 'm.6 .6l1.8 1.8m0-1.8l-1.8 1.8')} />
      <path class="ink-o bold" d={trace(closed('o'), 'm1.5 .5a1 1 0 1 0 .01 0')} />
    </svg>
  );
}
