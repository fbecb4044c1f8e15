// What one player may see must not stay on the screen for the next.

import { signal } from '@preact/signals';
import { useState } from 'preact/hooks';
import { onChangeInOtherTab, recall } from '../browser/storage';
import { tokenInUse } from '../net/session';

/** Another tab's sign-out counts at once, even while this one has no connection. */
const endedElsewhere = signal<string | null>(null);
onChangeInOtherTab('token', () => {
  endedElsewhere.value = recall('token') === tokenInUse.peek() ? null : tokenInUse.peek();
});

/** Differs for each sign-in. As a key, it clears a part of the page when the sign-in ends or changes. */
export const signInKey = (): string | null => (tokenInUse.value === endedElsewhere.value ? null : tokenInUse.value);

/** State that is null again once the sign-in under which it was set has ended or changed. */
export function useSecret<T = string>(): [T | null, (secret: T | null | undefined) => void] {
  const [held, setHeld] = useState<{ secret?: T | null; key: string | null }>();
  const key = signInKey();
  return [held?.key === key ? (held.secret ?? null) : null, (secret) => setHeld({ secret, key: signInKey() })];
}
