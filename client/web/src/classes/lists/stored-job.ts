// Work of many requests that goes on after a lost connection or a reload, and while another page is shown.
// It is kept in this tab, and net/session.ts drops it when the tab's user changes.

import { computed, signal } from '@preact/signals';
import { recall, remember } from '../../browser/storage';
import type { Refusal } from '../../net/refusal';
import { accountKey } from '../../net/session';
import { type Ask, askInEachSession } from './asking';

export interface Job {
  /** How many accounts have been made. */
  made: number;
  /** What is still to be sent, a request's worth each. */
  chunks: unknown[];
}

/** `step` deals with the first chunk and saves the job. It may be run again after it has been broken off. */
export function storedJob<T extends Job>(
  key: 'new-pupils' | 'new-players',
  step: (job: T, ask: Ask, save: (job: T) => void) => Promise<void>,
) {
  const changes = signal(0);
  const refusal = signal<Refusal | null>(null);
  const job = computed((): T | null => {
    const start = `${accountKey.value} `;
    const text = changes.value >= 0 ? recall(key) : null;
    return text?.startsWith(start) ? JSON.parse(text.slice(start.length)) : null;
  });
  let stop = () => {};

  function save(next: T | null): void {
    remember(key, next && `${accountKey.peek()} ${JSON.stringify(next)}`);
    refusal.value = null;
    changes.value += 1;
  }

  function run(): void {
    stop();
    refusal.value = null;
    stop = askInEachSession(
      async (ask) => {
        for (let now = job.peek(); now?.chunks.length; now = job.peek()) await step(now, ask, save);
      },
      (refused) => {
        refusal.value = refused;
      },
    );
  }
  run();

  return {
    job,
    refusal,
    retry: run,
    /** Does nothing while another is under way, so a double tap starts one. */
    start(next: T): void {
      if (job.peek()?.chunks.length) return;
      save(next);
      run();
    },
    /** Leaves out all that has not been sent. */
    giveUp(): void {
      stop();
      const now = job.peek();
      save(now && { ...now, chunks: [] });
    },
    forget: () => save(null),
  };
}
