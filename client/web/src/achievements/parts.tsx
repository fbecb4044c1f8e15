import { useLayoutEffect, useRef } from 'preact/hooks';
import { address } from '../browser/address';
import type { Achievement, Slot } from '../generated/protocol';
import { t, tIn } from '../language/messages';
import { ProgressBar } from '../ui/figures';

/** Attributes for the item of an achievement, which bring it into view if the address names it as the new one. */
export function useNewest(achievementId?: string) {
  const ref = useRef<HTMLLIElement>(null);
  const isNew = address.value.query.get('new') === achievementId;
  useLayoutEffect(() => {
    if (!isNew) return;
    ref.current?.focus({ preventScroll: true });
    ref.current?.scrollIntoView({ block: 'center' });
  }, [isNew]);
  return { ref, tabIndex: isNew ? -1 : undefined, 'data-new': isNew };
}

/** What a reward can change, as players call it. */
export const SLOTS: Record<Slot, string> = {
  board: t('Board'),
  marks: tIn('the X and O', 'Marks'),
  sounds: t('Sounds'),
};

/** Newest first. */
export const unlockedAmong = (achievements: Achievement[]): Achievement[] =>
  achievements
    .filter(({ unlocked_at }) => unlocked_at)
    .sort((one, another) => Date.parse(another.unlocked_at ?? '') - Date.parse(one.unlocked_at ?? ''));

export function Completion({ achievements }: { achievements: Achievement[] }) {
  const [progress, target] = [unlockedAmong(achievements).length, achievements.length];
  return (
    <ProgressBar
      progress={progress}
      target={target}
      text={t('{progress} of {target} unlocked', { progress, target })}
    />
  );
}
