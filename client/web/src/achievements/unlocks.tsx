// Shows unlocked achievements. They appear in the top bar, where they never cover a game.

import { computed, effect, signal } from '@preact/signals';
import type { Achievement } from '../generated/protocol';
import { t } from '../language/messages';
import { whenWorded } from '../language/rest';
import { listen } from '../net/connection';
import { user } from '../net/session';
import { AFTER_THE_RESULT_S, sound } from '../sound/tunes';
import { lazyPart } from '../ui/lazy';
import { translatedAchievement } from './translation';

const Celebration = lazyPart(() => import('./celebration'));

/** Counts the unlocks heard of, for pages that show achievements to read them again. */
export const unlockCount = signal(0);
const queue = signal<Achievement[]>([]);
const shown = computed(() => queue.value[0]);

listen((event) => {
  if (event.type !== 'achievement.unlocked') return;
  whenWorded(() => {
    queue.value = [...queue.value, translatedAchievement(event.achievement)];
  });
  unlockCount.value += 1;
});

effect(() => {
  if (shown.value) sound('unlock', AFTER_THE_RESULT_S);
});

effect(() => {
  if (!user.value) queue.value = [];
});

function advance(): void {
  queue.value = queue.value.slice(1);
}

export function Unlocks() {
  const achievement = shown.value;
  return (
    <>
      {achievement && (
        <Celebration key={achievement.id} achievement={achievement} more={queue.value.length - 1} advance={advance} />
      )}
      <div class="sr-only" role="log" aria-live="polite">
        {queue.value.map(({ id, name, reward }) => (
          <p key={id}>
            {t('Achievement unlocked: {name}.', { name })}{' '}
            {reward && t('Your reward is {reward}.', { reward: reward.name })}
          </p>
        ))}
      </div>
    </>
  );
}
