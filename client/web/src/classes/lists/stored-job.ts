// Work of many requests that goes on after a lost connection or a reload, and while another page is shown.

import { signal } from '@preact/signals';
import type { Refusal } from '../../net/refusal';
import { tabValue } from '../tab-value';
import { type Ask, askInEachSession } from './asking';
import { draft } from './draft';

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
  const refusal = signal<Refusal | null>(null);
  const { kept: job, keep } = tabValue<T>(key);
  let stop = () => {};

  function save(next: T | null): void {
    // The list is needed until it is sure that somebody can be added.
    if (next?.made && !job.peek()?.made) draft.keep(null);
    refusal.value = null;
    keep(next);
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
