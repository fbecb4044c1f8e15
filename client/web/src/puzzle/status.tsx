// The state of a puzzle, in words.

import type { ComponentChildren } from 'preact';
import { cellName } from '../board/cells';
import { countsForItsDay, isRanked, type PuzzleGame } from '../games/kinds';
import type { Result } from '../generated/protocol';
import { t } from '../language/messages';
import { rich } from '../language/rich';
import { HintProgress } from '../play/hint-progress';
import type { Table } from '../play/table';
import { PlayerName } from '../profile/player';
import { maySignUp } from '../sign-in/access';
import { Link } from '../ui/link';
import { dailyBoardPath, dayOf } from './days';
import type { Piece } from './pieces';
import type { Turn } from './scene';
import { HOW_IT_MOVES, type PieceSelection } from './selection';
import { dangerIn, endingOf, hintInWords, hitIn, turnInWords } from './words';

const PLACE: Record<Piece, string> = {
  sphere: t('Place the sphere'),
  cube: t('Place the cube'),
  cylinder: t('Place the cylinder'),
};

interface Props {
  table: Table;
  game: PuzzleGame;
  turn: Turn | null;
  /** Whether the board has shown how that turn ends. The words do not run ahead of it. */
  arrived: boolean;
  selection: PieceSelection;
  /** The result, once the board has shown it. */
  ending: Result | null;
}

function advice({ table, game }: Props): ComponentChildren {
  const hint = table.hint.value;
  if (!hint) return null;
  if (hint === 'asked') return <HintProgress />;
  if (hint.wins_in === undefined) return <b>{t('No sure win is left from here. Play on and hope, or start again.')}</b>;
  return (
    <b>
      {hintInWords(game.position, hint.move)}{' '}
      {t('You can win in {count, plural, one {# move} other {# moves}}.', { count: hint.wins_in })}
    </b>
  );
}

function inPlay(props: Props): [ComponentChildren, ComponentChildren] {
  const { table, game, turn, arrived, selection } = props;
  const news = turn && !arrived ? dangerIn(turn.before) : ((turn && hitIn(turn)) ?? dangerIn(game.position));
  if (game.result?.reason === 'hit') return [t('Look out!'), news];
  if (table.you.value.length === 0) return [t('Watching'), news];
  if (!selection.held) return [t('Pick a piece'), advice(props) ?? news];
  const { piece } = selection.held;
  return [PLACE[piece], advice(props) ?? HOW_IT_MOVES[piece]];
}

export function PuzzleStatus(props: Props) {
  const { table, game, turn, selection, ending } = props;
  const note = table.note.value;
  const [headline, detail] = ending ? endingOf(game, ending.reason) : (table.unsentWords ?? inPlay(props));
  return (
    <div class="status" aria-live="polite">
      <p class="sr-only" aria-atomic="true">
        {turn && turnInWords(turn)}
      </p>
      <h1 aria-atomic="true">{headline}</h1>
      <p class={note ? 'detail note' : 'detail'}>{note ?? detail}</p>
      <p class="sr-only" aria-atomic="true">
        {selection.held && t('It can go to {cells}.', { cells: selection.targets.map(cellName).join('; ') })}
      </p>
    </div>
  );
}

/** Whose puzzle it is, or what it counts for. */
export function Footnote({ table, game, ending }: Pick<Props, 'table' | 'game' | 'ending'>) {
  if (table.you.value.length === 0) {
    return <>{rich('Played by {name}', { name: <PlayerName player={game.players.x} /> })}</>;
  }
  const offersSignUp = ending?.reason === 'reached' && maySignUp();
  const day = dayOf(game);
  if (offersSignUp && day && isRanked(game))
    return <Link to="signup?next=puzzle">{t('Sign up today to get on the board')}</Link>;
  if (offersSignUp) return <Link to={`signup?next=game/${game.id}`}>{t('Sign up to keep your puzzles')}</Link>;
  if (!game.puzzle.daily) return <Link to={`guide/${game.variant}`}>{t('How to play')}</Link>;
  if (!countsForItsDay(game)) return <>{t('Practice: this puzzle’s day is over')}</>;
  if (!isRanked(game)) return <>{t('Practice: only the first try of a day is ranked')}</>;
  if (!ending)
    return (
      <>{day === 'today' ? t('This try is ranked, so there are no hints') : t('This try is ranked for yesterday')}</>
    );
  if (!day) return <>{t('This try was ranked')}</>;
  return (
    <Link to={dailyBoardPath(day)}>
      {day === 'today' ? t('See today’s leaderboard') : t('See yesterday’s leaderboard')}
    </Link>
  );
}
