// How far a tournament has come.

import { Countdown } from '../ui/countdown';
import { counted } from '../ui/format';
import { useTicks } from '../ui/timers';
import type { Watched } from './watch';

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
export function NextRound({ tournament: { round, next_round_ms }, heardAt }: Watched) {
  return (
    <>
      Round {round + 1} starts <Countdown to={heardAt + (next_round_ms ?? 0)} />
    </>
  );
}

export function Progress(watched: Watched) {
  const { state, round, rounds, players, playing, next_round_ms, pace_ms } = watched.tournament;
  const seconds = useSecondsLeft(watched);
  const stage = seconds === null ? `Round ${Math.max(round, 1)} of ${rounds}` : `${face(seconds)} left`;
  const lull = pace_ms !== null && players > 1 ? 'Between games' : 'Waiting for players';
  const games = playing > 0 ? `${counted(playing, 'game')} on` : lull;

  const [headline, detail] = {
    waiting: [counted(players, 'player'), 'Not started yet'],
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
