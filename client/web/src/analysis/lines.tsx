// The computer's best lines, each as a button that plays its first move.

import { letter, sideAt } from '../games/sides';
import type { BoardShape, Cell } from '../generated/protocol';
import { t, tIn } from '../language/messages';
import { percent } from '../ui/format';
import { coordinatesOf } from './coordinates';
import type { Line } from './evaluation';

const leaderOf = ({ score }: Line) => (score >= 0.5 ? 'x' : 'o');

/** "X wins", "Draw", or the share of the points that the leading side can expect: "O 62%". */
function scoreInWords(line: Line): string {
  const leader = letter(leaderOf(line));
  if (line.certain) return line.score === 0.5 ? tIn('result', 'Draw') : t('{mark} wins', { mark: leader });
  return `${leader} ${percent(Math.min(0.99, Math.max(line.score, 1 - line.score)))}`;
}

/** The moves with which a line begins at this ply, up to the other side's turn. */
export function firstTurnOf({ moves }: Line, ply: number, board: BoardShape): Cell[] {
  const end = moves.findIndex((_, index) => sideAt(ply + index, board) !== sideAt(ply, board));
  return end < 0 ? moves : moves.slice(0, end);
}

interface LinesProps {
  lines: Line[];
  ply: number;
  board: BoardShape;
  onPlay(move: Cell): void;
}

export function Lines({ lines, ply, board, onPlay }: LinesProps) {
  function row(line: Line) {
    const [first] = line.moves;
    if (!first) return null;
    const own = firstTurnOf(line, ply, board).map(coordinatesOf).join(' ');
    const rest = line.moves.map(coordinatesOf).join(' ').slice(own.length);
    // The words are hidden from ui/taps.ts too, so that a new score does not make the button ignore taps.
    return (
      <li key={String(first)}>
        <button
          type="button"
          class="line"
          aria-label={`${scoreInWords(line)}: ${own}${rest && `,${rest}`}`}
          onClick={() => onPlay(first)}
        >
          <b class="line-score" data-side={line.score === 0.5 ? null : leaderOf(line)} aria-hidden="true">
            {scoreInWords(line)}
          </b>{' '}
          <span dir="ltr" aria-hidden="true">
            <b>{own}</b>
            {rest}
          </span>
        </button>
      </li>
    );
  }
  return <ul aria-label={t('Best lines')}>{lines.map(row)}</ul>;
}
