import type { Achievement } from '../generated/protocol';
import { drawingOf } from './drawings';

export function Badge({ achievement: { id, unlocked_at } }: { achievement: Achievement }) {
  const [ink, path] = drawingOf(id);
  return (
    <svg class="badge" viewBox="-5 -5 34 34" aria-hidden="true" data-ink={unlocked_at && ink}>
      <path d={path} />
    </svg>
  );
}
