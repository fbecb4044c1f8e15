// A start at a set time. Everyone gives and sees it in their own time zone.

import { Field } from '../forms/form';
import { TickBox } from '../forms/inputs';
import { Countdown } from '../ui/countdown';
import { useTicks } from '../ui/timers';
import { durationInWords, MINUTES_A_DAY } from './duration';

const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;

/** As a datetime-local input has it. */
const localTime = (date: Date): string =>
  new Date(date.getTime() - date.getTimezoneOffset() * MINUTE_MS).toISOString().slice(0, 16);

export const inUtc = (local: string): string => new Date(local).toISOString().replace(/\.\d+/, '');

/** `value` is a local time, or null for a tournament that its organiser starts. */
export function StartChoice({ value, onChange }: { value: string | null; onChange(value: string | null): void }) {
  const suggested = () => localTime(new Date(Date.now() + 1.5 * HOUR_MS)).replace(/\d\d$/, '00');
  return (
    <>
      <TickBox
        label="Start at a set time"
        checked={value !== null}
        onChange={(on) => onChange(on ? suggested() : null)}
      >
        Otherwise it starts when you press Start.
      </TickBox>
      {value !== null && (
        <Field
          name="starts_at"
          type="datetime-local"
          label="Starts at"
          hint="In your own time zone, up to 31 days ahead. Players see it in theirs."
          value={value}
          onInput={({ currentTarget: input }) => {
            const date = new Date(input.value);
            const skipped = !Number.isNaN(date.getTime()) && localTime(date) !== input.value;
            input.setCustomValidity(skipped ? 'There is no such time on that day. Choose another.' : '');
            onChange(input.value);
          }}
        />
      )}
    </>
  );
}

export function StartTime({ at }: { at: string }) {
  const shown = { weekday: 'short', month: 'short', day: 'numeric', hour: 'numeric', minute: '2-digit' } as const;
  return <time dateTime={at}>{new Date(at).toLocaleString('en', shown)}</time>;
}

/** `to` is by `Date.now()`. */
export function StartCountdown({ to }: { to: number }) {
  useTicks(MINUTE_MS);
  const minutes = Math.floor((to - Date.now()) / MINUTE_MS);
  return <>Starts {minutes < MINUTES_A_DAY ? <Countdown to={to} /> : `in ${durationInWords(minutes)}`}</>;
}
