// When a weekly tournament starts, in the teacher's own time zone.

import { Field } from '../../forms/form';
import { Menu, range } from '../../forms/inputs';
import type { WeeklyTime } from '../../generated/protocol';
import { locale, t, tIn } from '../../language/messages';

export interface WeekTime {
  /** 1 is Monday. */
  weekday: number;
  /** As a time input has it. */
  time: string;
}

/** 1 January 2024 was a Monday. */
const weekdayName = (weekday: number): string =>
  new Date(2024, 0, weekday).toLocaleDateString(locale, { weekday: 'long' });

export const today = (): number => new Date().getDay() || 7;

export function inOwnZone({ weekday, time }: WeekTime): WeeklyTime {
  const [hour = 0, minute = 0] = time.split(':').map(Number);
  // as is: only the zone is read
  return { weekday, hour, minute, time_zone: Intl.DateTimeFormat().resolvedOptions().timeZone };
}

export function WeekTimeChoice({ value, onChange }: { value: WeekTime; onChange(value: WeekTime): void }) {
  return (
    <>
      <Menu
        legend={tIn('label of a menu of weekdays', 'Every')}
        chosen={String(value.weekday)}
        options={range(1, 7).map((weekday) => [String(weekday), weekdayName(weekday)] as const)}
        onChoose={(weekday) => onChange({ ...value, weekday: Number(weekday) })}
      />
      <Field
        name="every"
        type="time"
        label={t('Starts at')}
        hint={t('By your own clock, in summer and winter. A week in which nobody comes is left out.')}
        value={value.time}
        onInput={(event) => onChange({ ...value, time: event.currentTarget.value })}
      />
    </>
  );
}
