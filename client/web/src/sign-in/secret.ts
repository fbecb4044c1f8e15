// What one player may see must not stay on the screen for the next.

import { signal } from '@preact/signals';
import { useLayoutEffect, useState } from 'preact/hooks';
import { address, decoded, readdress } from '../browser/address';
import { onChangeInOtherTab, recall, remember } from '../browser/storage';
import { tokenInUse } from '../net/session';

/** The code after a link's `#`. It leaves the address bar, where others could read it, and stays with this tab. */
export function useCodeInLink(key: 'setup-code' | 'invitation-code'): string {
  const read = () => decoded(location.hash.slice(1)) || recall(key) || '';
  const [code, setCode] = useState(read);
  useLayoutEffect(() => {
    function take(): void {
      if (!location.hash) return;
      remember(key, read());
      setCode(read());
      readdress(address.peek().path + location.search);
    }
    take();
    addEventListener('hashchange', take);
    return () => removeEventListener('hashchange', take);
  }, []);
  return code;
}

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
