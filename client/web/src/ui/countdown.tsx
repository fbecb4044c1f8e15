import { useTicks } from './timers';

function inWords(seconds: number): string {
  if (seconds <= 0) return 'any moment now';
  const minutes = Math.floor(seconds / 60);
  if (minutes >= 60) return `in ${Math.floor(minutes / 60)} h ${minutes % 60} min`;
  return `in ${minutes}:${String(seconds % 60).padStart(2, '0')}`;
}

/** "in 4:59", until `to` by `Date.now()`. Screen readers are not told of each second. */
export function Countdown({ to }: { to: number }) {
  useTicks(500);
  return (
    <span role="timer" aria-live="off">
      {inWords(Math.ceil((to - Date.now()) / 1000))}
    </span>
  );
}
