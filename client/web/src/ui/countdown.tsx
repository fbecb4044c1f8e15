import { t } from '../language/messages';
import { useTicks } from './timers';

function inWords(seconds: number): string {
  if (seconds <= 0) return t('any moment now');
  const minutes = Math.floor(seconds / 60);
  if (minutes >= 60) return t('in {hours} h {minutes} min', { hours: Math.floor(minutes / 60), minutes: minutes % 60 });
  return t('in {countdown}', { countdown: `${minutes}:${String(seconds % 60).padStart(2, '0')}` });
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
