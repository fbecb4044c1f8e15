// A start at a set time. Everyone gives and sees it in their own time zone.

import { Field } from '../forms/form';
import { TickBox } from '../forms/inputs';
import { locale, t } from '../language/messages';
import { rich } from '../language/rich';
import { Countdown } from '../ui/countdown';
import { useTicks } from '../ui/timers';
import { MINUTES_A_DAY } from './duration';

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
        label={t('Start at a set time')}
        checked={value !== null}
        onChange={(on) => onChange(on ? suggested() : null)}
      >
        {t('Otherwise it starts when you press Start.')}
      </TickBox>
      {value !== null && (
        <Field
          name="starts_at"
          type="datetime-local"
          label={t('Starts at')}
          hint={t('In your own time zone, up to 31 days ahead. Players see it in theirs.')}
          value={value}
          onInput={({ currentTarget: input }) => {
            const date = new Date(input.value);
            const skipped = !Number.isNaN(date.getTime()) && localTime(date) !== input.value;
            input.setCustomValidity(skipped ? t('There is no such time on that day. Choose another.') : '');
            onChange(input.value);
          }}
        />
      )}
    </>
  );
}

export function StartTime({ at }: { at: string }) {
  const shown = { weekday: 'short', month: 'short', day: 'numeric', hour: 'numeric', minute: '2-digit' } as const;
  return <time dateTime={at}>{new Date(at).toLocaleString(locale, shown)}</time>;
}

/** `to` is by `Date.now()`. */
export function StartCountdown({ to }: { to: number }) {
  useTicks(MINUTE_MS);
  const minutes = Math.floor((to - Date.now()) / MINUTE_MS);
  if (minutes < MINUTES_A_DAY) return <>{rich('Starts {inTime}', { inTime: <Countdown to={to} /> })}</>;
  const [days, hours] = [Math.floor(minutes / MINUTES_A_DAY), Math.floor(minutes / 60) % 24];
  if (hours === 0) return <>{t('Starts in {days, plural, one {# day} other {# days}}', { days })}</>;
  return (
    <>
      {t('Starts in {days, plural, one {# day} other {# days}} {hours, plural, one {# hour} other {# hours}}', {
        days,
        hours,
      })}
    </>
  );
}
