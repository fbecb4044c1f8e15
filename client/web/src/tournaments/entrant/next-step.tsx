// What happens next to a player, and when, in words.

import type { ComponentChildren } from 'preact';
import { sameCode } from '../../games/codes';
import { isRealTime } from '../../games/terms';
import type { Entrant, OwnGame } from '../../generated/protocol';
import { Countdown } from '../../ui/countdown';
import { counted } from '../../ui/format';
import { Link } from '../../ui/link';
import { inKnockout, whyOut } from '../knockout/own-match';
import { NextRound } from '../progress';
import type { Watched } from '../watch';
import { restingSince } from './to-standings';

export type Entered = Watched & { entry: Entrant };
export type NextStep = [headline: string, detail: ComponentChildren];

/** The server's limit for one account. */
const MOST_GAMES = 100;
const OPENS = 'Your game opens by itself.';

function inArena({ code, tournament: { break_s }, entry }: Entered, games: OwnGame[]): NextStep {
  const timed = games.find(
    ({ game }) => game.online && isRealTime(game.time) && !sameCode(game.tournament?.code, code),
  );
  if (timed) {
    return [
      'Finish your other game first',
      <>
        You are not paired while <Link to={`game/${timed.game.id}`}>your other timed game</Link> is on.
      </>,
    ];
  }
  if (entry.status !== 'resting') return ['Finding your next opponent…', OPENS];
  const until = restingSince + break_s * 1000;
  // After a reload, only the server knows when the break began.
  const when = until > Date.now() - 2000 ? <Countdown to={until} /> : `within ${counted(break_s, 'second')}`;
  return ['A short rest', <>You are paired again {when}.</>];
}

function inRounds(entered: Entered): NextStep {
  const { format, round, rounds, playing, next_round_ms } = entered.tournament;
  const then = round === rounds ? 'the results are in' : `comes round ${round + 1}`;
  const wait = `${counted(playing, 'game is', 'games are')} still on. Then ${then}.`;
  if (next_round_ms !== null) return ['Get ready!', <NextRound {...entered} />];
  if (entered.entry.status === 'bye') {
    return ['You sit this round out', `${format === 'swiss' ? 'You get 2 points for it. ' : ''}${wait}`];
  }
  return playing > 0 ? ['Waiting for the other games', wait] : ['Waiting for players who are away', OPENS];
}

/** `games` are the player's unfinished ones, in this tournament or not. */
export function nextStep(entered: Entered, timeIsUp: boolean, games: OwnGame[]): NextStep {
  const { state, format, organiser, playing } = entered.tournament;
  const { status, rank, score } = entered.entry;
  if (status === 'removed') return ['You were removed', 'You cannot play in this tournament, but you can watch.'];
  if (state === 'over')
    return [rank === 1 && score > 0 ? 'You won the tournament!' : 'Thanks for playing!', whyOut(entered)];
  if (status === 'withdrawn' && format === 'knockout') {
    return ['You have withdrawn', 'You lose each game of your match until you join again.'];
  }
  if (status === 'withdrawn') return ['You have withdrawn', 'You keep your points.'];
  if (entered.tournament.bracket) return inKnockout(entered);
  if (status === 'idle') return ['You missed a game', 'You get no more games until you say that you are back.'];
  if (status === 'playing') return ['Your game is on!', 'Your clock may be running.'];
  if (entered.tournament.starts_in_ms !== undefined) {
    const away = format === 'knockout' ? 'If you are away then, it is played without you.' : OPENS;
    return ['You are in!', `Have this page open at the start. ${away}`];
  }
  if (state === 'waiting') {
    const starter = entered.yours ? (
      'you start'
    ) : (
      <>
        <bdi>{organiser.name}</bdi> starts
      </>
    );
    return ['You are in!', <>Keep this page open. Your first game opens when {starter} the tournament.</>];
  }
  if (state === 'paused')
    return ['The tournament is paused', 'Keep this page open. Your next game comes after the pause.'];
  if (timeIsUp) return ['Time is up', `The results come after the last ${playing > 1 ? `${playing} games` : 'game'}.`];
  if (games.length >= MOST_GAMES) return ['You are not being paired', 'You have too many unfinished games. End one.'];
  return format === 'arena' ? inArena(entered, games) : inRounds(entered);
}
