import { useLayoutEffect, useRef } from 'preact/hooks';
import { address } from '../browser/address';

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
