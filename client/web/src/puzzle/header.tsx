import type { ComponentChildren } from 'preact';
import { DIFFICULTIES } from '../games/kinds';
import type { Puzzle } from '../generated/protocol';
import { t, tIn } from '../language/messages';
import { Link } from '../ui/link';

export const PAR = t('Par is the fewest moves that win wherever the launchers rise. With luck, you can beat it.');

interface PuzzleHeaderProps {
  puzzle: Puzzle;
  moves: number;
  back: [label: string, to: string];
  children?: ComponentChildren;
}

/** Above the board: the way back, the difficulty, and the moves so far against par. */
export function PuzzleHeader({
  puzzle: { daily, difficulty, par },
  moves,
  back: [label, to],
  children,
}: PuzzleHeaderProps) {
  return (
    <div class="seat seat-far">
      <Link to={to} icon="back">
        <span class="way-back">{label}</span>
      </Link>
      <span class="level" data-level={difficulty}>
        {daily && <small>{tIn('the puzzle of the day', 'Daily')} </small>}
        {DIFFICULTIES[difficulty]}
      </span>
      <span class="count" title={PAR}>
        <span>
          {t('Moves')} <b>{moves}</b>
        </span>{' '}
        <span>
          {tIn('the number of moves to beat, as in golf', 'Par')} <b>{par}</b>
        </span>
      </span>
      {children}
    </div>
  );
}
