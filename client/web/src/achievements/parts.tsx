import type { Achievement } from '../generated/protocol';
import { figure } from '../ui/format';

/** Newest first. */
export const unlockedAmong = (achievements: Achievement[]): Achievement[] =>
  achievements
    .filter(({ unlocked_at }) => unlocked_at)
    .sort((one, another) => Date.parse(another.unlocked_at ?? '') - Date.parse(one.unlocked_at ?? ''));

export function Progress({ progress, target, unit = '' }: { progress: number; target: number; unit?: string }) {
  return (
    <p class="progress">
      <span class="bar" style={{ '--share': progress / target }} />
      {`${figure(progress)} of ${figure(target)} ${unit}`.trim()}
    </p>
  );
}

export function Completion({ achievements }: { achievements: Achievement[] }) {
  return <Progress progress={unlockedAmong(achievements).length} target={achievements.length} unit="unlocked" />;
}
