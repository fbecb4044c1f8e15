import type { BoardShape } from '../generated/protocol';
import { findVariant } from './variants';

const CROSS = 'M-.25-.25l.5 .5m0-.5l-.5 .5';

function PuzzlePicture() {
  return (
    <svg class="picture" viewBox="0 0 30 30" aria-hidden="true">
      <circle cx="9" cy="21" r="6" fill="#f9d070" />
      <path d="M22 14l5.5 3v7L22 27l-5.5-3v-7z" fill="#7ba3de" />
      <path d="M22 14l5.5 3-5.5 3-5.5-3z" fill="#c9ddfb" />
      <path d="M11 2l4 2 4-2-2 5q1 4-2 7-3-3-2-7z" fill="#ff5c6f" />
    </svg>
  );
}

/** X's line on a slant, with O's marks beside it. */
function GridPicture({ board }: { board: BoardShape }) {
  const nested = board.kind === 'nested';
  const size = nested ? 3 : Math.min(Math.max(board.rows, board.cols), 7);
  const line = nested ? 2 : Math.min(board.line, size);
  const first = Math.floor((size - line) / 2);
  const crosses = Array.from({ length: line }, (_, step) => [first + step, first + step] as const);
  const noughts = crosses.slice(1).map(([row, col]) => [row - 1, col] as const);
  const squares = Array.from({ length: size * size }, (_, at) => [Math.floor(at / size), at % size] as const);
  const isMarked = (row: number, col: number) => [...crosses, ...noughts].some(([r, c]) => r === row && c === col);
  const centre = ([row, col]: readonly [number, number]) => `translate(${col + 0.5} ${row + 0.5})`;

  return (
    <svg class="picture" viewBox={`0 0 ${size} ${size}`} aria-hidden="true">
      {squares.map((square) => (
        <g key={square.join()} transform={centre(square)}>
          <rect x="-.45" y="-.45" width=".9" height=".9" rx=".14" />
          {nested && !isMarked(...square) && <path class="small-grid" d="M-.15-.45v.9m.3 0v-.9M-.45-.15h.9m0 .3h-.9" />}
        </g>
      ))}
      {crosses.map((square) => (
        <path key={square.join()} class="ink-x" transform={centre(square)} d={CROSS} />
      ))}
      {noughts.map((square) => (
        <circle key={square.join()} class="ink-o" transform={centre(square)} r=".26" />
      ))}
      {board.marks > 1 && (
        <text x=".1" y={size * 0.96} font-size={size * 0.45} font-weight="bold" fill="#fff">
          ×{board.marks}
        </text>
      )}
    </svg>
  );
}

function FallingPicture() {
  return (
    <svg class="picture" viewBox="0 0 4 4" aria-hidden="true">
      {[0, 1, 2, 3].map((col) => (
        <rect key={col} x={col + 0.05} y=".05" width=".9" height="3.9" rx=".14" />
      ))}
      <path class="ink-x" d={['M.25 3.25', 'M1.25 2.25', 'M2.25 .25', ''].join('l.5 .5m0-.5l-.5 .5')} />
      <path class="ink-o" d={['M1.5 3.24', 'M2.5 3.24', 'M3.5 3.24', ''].join('a.26 .26 0 1 0 .01 0')} />
      <path stroke="#fff" stroke-width=".1" d="M2.5 1.2v1.4m-.25-.25l.25 .25l.25-.25" />
    </svg>
  );
}

/** A small board that stands for a variant. */
export function VariantPicture({ variant }: { variant: string }) {
  const board = findVariant(variant)?.board;
  switch (board?.kind) {
    case 'grid':
    case 'nested':
      return board.gravity ? <FallingPicture /> : <GridPicture board={board} />;
    case 'missile':
      return <PuzzlePicture />;
    case undefined:
      return <svg class="picture" aria-hidden="true" />;
  }
}
