// How far a tournament has come.

import { t } from '../language/messages';
import { rich } from '../language/rich';
import { Countdown } from '../ui/countdown';
import { useTicks } from '../ui/timers';
import { inUnit } from './duration';
import { roundName } from './knockout/matches';
import { StartCountdown, StartTime } from './start-time';
import type { Watched } from './watch';

const START_TAKES_MS = 3000;

function face(seconds: number): string {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  if (hours >= 24) return hours >= 48 ? inUnit(Math.round(hours / 24), 'day') : inUnit(hours, 'hour');
  const padded = (number: number) => String(number).padStart(2, '0');
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}

/** The whole seconds that an arena has left. Other formats have null. */
export function useSecondsLeft({ tournament: { state, time_left_ms }, heardAt }: Watched): number | null {
  const running = state === 'running' && time_left_ms !== null;
  useTicks(500, running);
  if (time_left_ms === null) return null;
  return Math.max(0, Math.ceil((time_left_ms - (running ? Date.now() - heardAt : 0)) / 1000));
}

/** "Round 3 starts in 0:08", during a break. */
export function NextRound({ tournament, heardAt }: Watched) {
  const { format, round, rounds, next_round_ms } = tournament;
  const inTime = <Countdown to={heardAt + (next_round_ms ?? 0)} />;
  const left = format === 'knockout' ? (rounds ?? 0) - round : null;
  if (left === 1) return <>{rich('The final starts {inTime}', { inTime })}</>;
  if (left === 2) return <>{rich('The semi-finals start {inTime}', { inTime })}</>;
  if (left === 3) return <>{rich('The quarter-finals start {inTime}', { inTime })}</>;
  return <>{rich('Round {round} starts {inTime}', { round: round + 1, inTime })}</>;
}

function BeforeTheStart({ tournament: { starts_at, starts_in_ms, format, class_id }, heardAt }: Watched) {
  useTicks(1000, starts_in_ms !== undefined);
  if (!starts_at) return <>{t('Not started yet')}</>;
  if (starts_in_ms === undefined) return <>{t('Its time has passed. The organiser can start it.')}</>;
  const to = heardAt + starts_in_ms;
  if (to < Date.now() - START_TAKES_MS && (format !== 'arena' || class_id))
    return <>{t('Starts when two players are here')}</>;
  return (
    <span class="set-start">
      <StartTime at={starts_at} />{' '}
      <span>
        <StartCountdown to={to} />
      </span>
    </span>
  );
}

export function Progress(watched: Watched) {
  const { state, round, rounds, players, playing, next_round_ms, pace_ms, bracket } = watched.tournament;
  const seconds = useSecondsLeft(watched);
  const present = Math.max(round, 1);
  const ofRounds = bracket
    ? roundName(present, rounds)
    : t('Round {round} of {rounds}', { round: present, rounds: rounds ?? 0 });
  const stage = seconds === null ? ofRounds : t('{time} left', { time: face(seconds) });
  const lull = bracket || (pace_ms !== null && players > 1) ? t('Between games') : t('Waiting for players');
  const games = playing > 0 ? t('{count, plural, one {# game on} other {# games on}}', { count: playing }) : lull;

  const [headline, detail] = {
    waiting: [
      t('{count, plural, one {# player} other {# players}}', { count: players }),
      <BeforeTheStart key="start" {...watched} />,
    ],
    running:
      seconds === 0 ? [t('Last games'), games] : [stage, next_round_ms === null ? games : <NextRound {...watched} />],
    paused: [t('Paused'), stage],
    over: [t('Finished'), t('{count, plural, one {# player} other {# players}}', { count: players })],
  }[state];

  return (
    <p class="tournament-progress" data-state={state}>
      <b>{headline}</b> <span>{detail}</span>
    </p>
  );
}
