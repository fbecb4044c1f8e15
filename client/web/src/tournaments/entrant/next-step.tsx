// What happens next to a player, and when, in words.

import type { ComponentChildren } from 'preact';
import { sameCode } from '../../games/codes';
import { isRealTime } from '../../games/terms';
import type { Entrant, OwnGame } from '../../generated/protocol';
import { t } from '../../language/messages';
import { rich } from '../../language/rich';
import { shownName } from '../../language/stand-ins';
import { Countdown } from '../../ui/countdown';
import { Link } from '../../ui/link';
import { inKnockout, whyOut } from '../knockout/own-match';
import { NextRound } from '../progress';
import type { Watched } from '../watch';
import { restingSince } from './to-standings';

export type Entered = Watched & { entry: Entrant };
export type NextStep = [headline: string, detail: ComponentChildren];

/** The server's limit for one account. */
const MOST_GAMES = 100;
const OPENS = t('Your game opens by itself.');

function inArena({ code, tournament: { break_s }, entry }: Entered, games: OwnGame[]): NextStep {
  const timed = games.find(
    ({ game }) => game.online && isRealTime(game.time) && !sameCode(game.tournament?.code, code),
  );
  if (timed) {
    return [
      t('Finish your other game first'),
      rich('You are not paired while <a>your other timed game</a> is on.', {
        a: (inside) => <Link to={`game/${timed.game.id}`}>{inside}</Link>,
      }),
    ];
  }
  if (entry.status !== 'resting') return [t('Finding your next opponent…'), OPENS];
  const until = restingSince + break_s * 1000;
  // After a reload, only the server knows when the break began.
  const when =
    until > Date.now() - 2000
      ? rich('You are paired again {inTime}.', { inTime: <Countdown to={until} /> })
      : t('You are paired again within {count, plural, one {# second} other {# seconds}}.', { count: break_s });
  return [t('A short rest'), when];
}

function inRounds(entered: Entered): NextStep {
  const { format, round, rounds, playing, next_round_ms } = entered.tournament;
  const then = round === rounds ? t('Then the results are in.') : t('Then comes round {round}.', { round: round + 1 });
  const wait = `${t('{count, plural, one {# game is} other {# games are}} still on.', { count: playing })} ${then}`;
  if (next_round_ms !== null) return [t('Get ready!'), <NextRound {...entered} />];
  if (entered.entry.status === 'bye') {
    return [t('You sit this round out'), format === 'swiss' ? `${t('You get 2 points for it.')} ${wait}` : wait];
  }
  return playing > 0 ? [t('Waiting for the other games'), wait] : [t('Waiting for players who are away'), OPENS];
}

/** `games` are the player's unfinished ones, in this tournament or not. */
export function nextStep(entered: Entered, timeIsUp: boolean, games: OwnGame[]): NextStep {
  const { state, format, organiser, playing } = entered.tournament;
  const { status, rank, score } = entered.entry;
  if (status === 'removed') return [t('You were removed'), t('You cannot play in this tournament, but you can watch.')];
  if (state === 'over')
    return [rank === 1 && score > 0 ? t('You won the tournament!') : t('Thanks for playing!'), whyOut(entered)];
  if (status === 'withdrawn' && format === 'knockout') {
    return [t('You have withdrawn'), t('You lose each game of your match until you join again.')];
  }
  if (status === 'withdrawn') return [t('You have withdrawn'), t('You keep your points.')];
  if (entered.tournament.bracket) return inKnockout(entered);
  if (status === 'idle') return [t('You missed a game'), t('You get no more games until you say that you are back.')];
  if (status === 'playing') return [t('Your game is on!'), t('Your clock may be running.')];
  if (entered.tournament.starts_in_ms !== undefined) {
    const away = format === 'knockout' ? t('If you are away then, it is played without you.') : OPENS;
    return [t('You are in!'), `${t('Have this page open at the start.')} ${away}`];
  }
  if (state === 'waiting') {
    const opens = entered.yours
      ? t('Keep this page open. Your first game opens when you start the tournament.')
      : rich('Keep this page open. Your first game opens when {name} starts the tournament.', {
          name: shownName(organiser.name),
        });
    return [t('You are in!'), opens];
  }
  if (state === 'paused')
    return [t('The tournament is paused'), t('Keep this page open. Your next game comes after the pause.')];
  if (timeIsUp)
    return [
      t('Time is up'),
      t('The results come after the last {count, plural, one {game} other {# games}}.', {
        count: Math.max(playing, 1),
      }),
    ];
  if (games.length >= MOST_GAMES)
    return [t('You are not being paired'), t('You have too many unfinished games. End one.')];
  return format === 'arena' ? inArena(entered, games) : inRounds(entered);
}
