// How far a tournament has come.

import { Countdown } from '../ui/countdown';
import { counted } from '../ui/format';
import { useTicks } from '../ui/timers';
import { roundName, roundStarts } from './knockout/matches';
import { StartCountdown, StartTime } from './start-time';
import type { Watched } from './watch';

const START_TAKES_MS = 3000;

function face(seconds: number): string {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  if (hours >= 24) return hours >= 48 ? `${Math.round(hours / 24)} days` : `${hours} hours`;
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
  const { round, next_round_ms } = tournament;
  return (
    <>
      {roundStarts(tournament, round + 1)} <Countdown to={heardAt + (next_round_ms ?? 0)} />
    </>
  );
}

function BeforeTheStart({ tournament: { starts_at, starts_in_ms, format, class_id }, heardAt }: Watched) {
  useTicks(1000, starts_in_ms !== undefined);
  if (!starts_at) return <>Not started yet</>;
  if (starts_in_ms === undefined) return <>Its time has passed. The organiser can start it.</>;
  const to = heardAt + starts_in_ms;
  if (to < Date.now() - START_TAKES_MS && (format !== 'arena' || class_id))
    return <>Starts when two players are here</>;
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
  const ofRounds = bracket ? roundName(present, rounds) : `Round ${present} of ${rounds}`;
  const stage = seconds === null ? ofRounds : `${face(seconds)} left`;
  const lull = bracket || (pace_ms !== null && players > 1) ? 'Between games' : 'Waiting for players';
  const games = playing > 0 ? `${counted(playing, 'game')} on` : lull;

  const [headline, detail] = {
    waiting: [counted(players, 'player'), <BeforeTheStart key="start" {...watched} />],
    running:
      seconds === 0 ? ['Last games', games] : [stage, next_round_ms === null ? games : <NextRound {...watched} />],
    paused: ['Paused', stage],
    over: ['Finished', counted(players, 'player')],
  }[state];

  return (
    <p class="tournament-progress" data-state={state}>
      <b>{headline}</b> <span>{detail}</span>
    </p>
  );
}
