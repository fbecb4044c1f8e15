// "Learn from your mistakes": tactics from the user's own finished games. They are found on the device, and not rated.

import { signal } from '@preact/signals';
import { useState } from 'preact/hooks';
import { useWithheld } from '../analysis/withheld';
import { searches } from '../device/module';
import { VariantPicture } from '../games/picture';
import { other } from '../games/sides';
import { variantName } from '../games/variants';
import type { OwnGame, PastGame } from '../generated/protocol';
import { t } from '../language/messages';
import { rich } from '../language/rich';
import { useReply } from '../net/reply';
import { hasDeviceGames } from '../net/routing';
import { user } from '../net/session';
import { GameRefused } from '../play/game-refused';
import { calledBy } from '../profile/player';
import { day, listed } from '../ui/format';
import { Link, MoreLink } from '../ui/link';
import { CardPage, Loading, MessagePage } from '../ui/page';
import { hasTactics, TACTIC_GAMES } from './collections';
import { useResult } from './hooks';
import { solverOf, type Task } from './solving';
import { TacticView } from './tactic-view';

const TITLE = t('Learn from your mistakes');
const RECENT_GAMES = 20;
const GAMES_REMEMBERED = 100;

type Finished = Pick<
  PastGame,
  'id' | 'variant' | 'moves' | 'start_ply' | 'opening_plies' | 'sides' | 'players' | 'ended_at'
>;

interface Mistake extends Task {
  game: Finished;
}

/** By the request that found them, so that a game is searched once while the page is open. */
const searched = new Map<string, { ply: number; length: number }[]>();

/** The addresses of those that have been solved while the page is open. */
const solved = signal<string[]>([]);

const pathOf = ({ game, moves }: Mistake) => `tactics/mistakes/${game.id}/${moves.length + 1}`;

async function mistakesIn(game: Finished, leaving: AbortSignal): Promise<Mistake[]> {
  const { variant, moves } = game;
  const start_ply = game.start_ply ?? game.opening_plies;
  const found: Mistake[] = [];
  for (const side of hasTactics(variant) ? game.sides : []) {
    const words = { do: 'missed_wins', variant, moves: moves.join(';'), start_ply, side };
    const request = JSON.stringify(words);
    const missed =
      searched.get(request) ?? (await searches.ask<{ missed: [] }>(words, 'tactics', { signal: leaving })).missed;
    if (searched.size >= GAMES_REMEMBERED) searched.clear();
    searched.set(request, missed);
    found.push(...missed.map(({ ply, length }) => ({ game, variant, moves: moves.slice(0, ply), length })));
  }
  return found.sort((one, another) => one.moves.length - another.moves.length);
}

const Nothing = ({ children }: { children: string }) => (
  <MessagePage title={t('No missed wins here')} next={[t('Solve other tactics'), 'tactics']}>
    {children}
  </MessagePage>
);

const playOneFirst = () =>
  t('Finish a game of {games}, and look again.', { games: listed(TACTIC_GAMES.map(variantName), 'disjunction') });

const searching = (count: number) =>
  count === 1
    ? t('Looking through this game…')
    : t('Looking through your last {count, plural, one {# game} other {# games}}…', { count });

const noneFound = (count: number) =>
  count === 1
    ? t('No move was found in this game where you missed the only win.')
    : t('No move was found in your last {count, plural, one {# game} other {# games}} where you missed the only win.', {
        count,
      });

/** Even the news that a position is won would help in a running game that has it too. */
function MistakeRow({ mistake }: { mistake: Mistake }) {
  const { game, variant, moves, length } = mistake;
  const withheld = useWithheld(variant, moves);
  const solver = solverOf(mistake);
  const opponent = game.players[other(solver)];
  if (!withheld) return null;
  if (withheld.has(moves.length))
    return <li class="row">{t('Some positions wait until your unfinished game is over.')}</li>;
  return (
    <li>
      <Link to={pathOf(mistake)} class="row">
        <VariantPicture variant={variant} />
        <span class="row-text">
          <b>{t('Move {number}: win in {moves}', { number: moves.length + 1, moves: length })}</b>
          <small>
            {opponent
              ? rich('{game} vs {name}', { game: variantName(variant), name: calledBy(opponent) })
              : variantName(variant)}{' '}
            · {day(game.ended_at)}
          </small>
        </span>
        {solved.value.includes(pathOf(mistake)) && <span class="tag">{t('Solved')}</span>}
      </Link>
    </li>
  );
}

function MistakeList({ games }: { games: Finished[] }) {
  const [progress, setProgress] = useState(0);
  async function search(leaving: AbortSignal): Promise<Mistake[]> {
    const found: Mistake[] = [];
    for (const [index, game] of games.entries()) {
      setProgress(index / games.length);
      found.push(...(await mistakesIn(game, leaving)));
    }
    return found;
  }
  const { value: mistakes, problem } = useResult(search, [games.map(({ id }) => id)]);
  if (games.length === 0) return <Nothing>{playOneFirst()}</Nothing>;
  if (mistakes?.length === 0) return <Nothing>{noneFound(games.length)}</Nothing>;
  return (
    <CardPage title={TITLE} look="mistakes">
      <p class="centred" role="status">
        {problem ??
          (mistakes ? t('Each time, one move would have won. Can you find it now?') : searching(games.length))}
      </p>
      {!mistakes && !problem && <progress value={progress} aria-label={t('Games looked at')} />}
      <ul class="rows">
        {mistakes?.map((mistake) => (
          <MistakeRow key={pathOf(mistake)} mistake={mistake} />
        ))}
      </ul>
      <MoreLink to="tactics">{t('All tactics')}</MoreLink>
    </CardPage>
  );
}

function ListedGames() {
  const { reply, refusal } = useReply('user.games', { practice: true, limit: 100 });
  if (refusal) return <MessagePage title={t('Your games did not arrive')}>{refusal.message}</MessagePage>;
  if (!reply) return <Loading text={t('Loading your games…')} />;
  return <MistakeList games={reply.games.filter(({ variant }) => hasTactics(variant)).slice(0, RECENT_GAMES)} />;
}

export function RecentMistakes() {
  if (user.value === undefined) return <Loading text={t('Loading your games…')} />;
  return user.value || hasDeviceGames.value ? <ListedGames /> : <MistakeList games={[]} />;
}

function OneMistake({ game, move }: { game: Finished; move: number }) {
  const { value: mistakes, problem } = useResult((leaving) => mistakesIn(game, leaving), [game.id]);
  if (problem) return <MessagePage title={t('This tactic has to wait')}>{problem}</MessagePage>;
  if (!mistakes) return <Loading text={t('Loading the tactic…')} />;
  const [mistake, next] = mistakes.filter(({ moves }) => moves.length + 1 >= move);
  if (mistake?.moves.length !== move - 1) return <Nothing>{t('You did not miss the only win at that move.')}</Nothing>;
  return (
    <TacticView
      task={mistake}
      title={t('Move {number}', { number: move })}
      back={[t('Mistakes'), 'tactics/mistakes']}
      next={next ? pathOf(next) : 'tactics/mistakes'}
      terms={t('From your own game, so it is not rated')}
      onResult={(isSolved) => {
        if (isSolved) solved.value = [...solved.peek(), pathOf(mistake)];
      }}
    />
  );
}

const finishedOf = ({ game, you }: OwnGame): Finished => ({ ...game, sides: you, ended_at: game.moved_at });

/** The list of one game's mistakes, or the one at its `move`th move. */
export function MistakesOfGame({ id, move }: { id: string; move?: number }) {
  const { reply, refusal } = useReply('game.get', { game_id: id });
  if (refusal) return <GameRefused title={t('That game cannot be searched')} refusal={refusal} />;
  if (!reply) return <Loading text={t('Loading the game…')} />;
  if (!reply.game.result) {
    return (
      <MessagePage title={t('This game is not over')} next={[t('Go to the game'), `game/${id}`]}>
        {t('Finish it first. Then you can look for missed wins.')}
      </MessagePage>
    );
  }
  if (reply.you.length === 0) return <Nothing>{t('This is not one of your games.')}</Nothing>;
  if (!hasTactics(reply.game.variant)) return <Nothing>{playOneFirst()}</Nothing>;
  const game = finishedOf(reply);
  return move === undefined ? <MistakeList games={[game]} /> : <OneMistake game={game} move={move} />;
}
