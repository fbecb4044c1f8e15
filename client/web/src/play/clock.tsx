import { useEffect } from 'preact/hooks';
import { clockFace, daysFace, isByDays, lowTimeMs, secondsName } from '../games/terms';
import type { Clock, Side, Time } from '../generated/protocol';
import { sound } from '../sound/tunes';
import { useTicks } from '../ui/timers';
import type { Table } from './table';

const TICK_MS = 100;

/** What is left of `ms`. The ticks only redraw: a hidden tab gets too few of them to count time by. */
function useTimeLeft(table: Table, ms: number, running: boolean): number {
  useTicks(TICK_MS, running);
  return running ? Math.max(0, ms - table.elapsedMs()) : ms;
}

export function SeatClock({ table, side, clock, time }: { table: Table; side: Side; clock: Clock; time: Time }) {
  const running = clock.running && table.game.value?.position.turn === side;
  const left = useTimeLeft(table, clock[`${side}_ms`], running);
  const low = left < lowTimeMs(time);
  const warn = low && running && table.you.value.includes(side);
  useEffect(() => {
    if (warn) sound('lowTime');
  }, [warn]);

  return (
    <span class="clock" role="timer" data-running={running} data-low={low}>
      {isByDays(time) ? daysFace(left) : clockFace(left)}
    </span>
  );
}

/** Whole seconds left of `ms`. As a timer it is not read out at every change. */
export function Countdown({ table, ms, running }: { table: Table; ms: number; running: boolean }) {
  return (
    <b role="timer" aria-live="off">
      {secondsName(Math.ceil(useTimeLeft(table, ms, running) / 1000))}
    </b>
  );
}
