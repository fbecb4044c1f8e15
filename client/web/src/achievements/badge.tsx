import BADGES from 'assets/art/badges.json';
import type { Achievement } from '../generated/protocol';

/** For an achievement that is newer than this page. */
const PLAIN_MEDAL = { colour: '#f9d070', path: 'M9 9L6 2h4l2 4 2-4h4l-3 7M12 8.7a6.8 6.8 0 1 0 .01 0z' };

export function Badge({ achievement: { id, unlocked_at } }: { achievement: Achievement }) {
  const { colour, path } = Object.entries(BADGES).find(([each]) => each === id)?.[1] ?? PLAIN_MEDAL;
  return (
    <svg class="badge" viewBox="-5 -5 34 34" aria-hidden="true" data-earned={Boolean(unlocked_at)}>
      <path d={path} stroke={unlocked_at ? colour : undefined} />
    </svg>
  );
}
