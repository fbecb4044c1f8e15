// A teacher's or an admin's unfinished work, which this tab keeps through a reload.
// net/session.ts drops it when the tab's user changes.

import { computed, signal } from '@preact/signals';
import { recall, remember } from '../browser/storage';
import { accountKey } from '../net/session';

/** What is stored is the key of the account, a space, and JSON. */
export function tabValue<T>(key: 'cards' | 'new-pupils' | 'new-players' | 'list' | 'released') {
  const changes = signal(0);
  return {
    kept: computed((): T | null => {
      const start = `${accountKey.value} `;
      const text = changes.value >= 0 ? recall(key) : null;
      return text?.startsWith(start) ? JSON.parse(text.slice(start.length)) : null;
    }),
    /** Null forgets. */
    keep(next: T | null): void {
      if (!accountKey.peek()) return;
      remember(key, next && `${accountKey.peek()} ${JSON.stringify(next)}`);
      changes.value = changes.peek() + 1;
    },
  };
}
