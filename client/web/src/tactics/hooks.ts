// What the pages of tactics wait for.

import { signal } from '@preact/signals';
import { useLayoutEffect, useState } from 'preact/hooks';
import { away } from '../net/away';
import { request } from '../net/connection';
import { inEachSession } from '../net/follow';
import { refusalOf } from '../net/refusal';
import { asLocalWork, loadDevice } from '../net/routing';
import { accountKey, user } from '../net/session';
import { TACTIC_GAMES } from './collections';
import { ratingAfter, type SolversRating } from './progress';
import { noteListedTries, ownTries } from './tries';

/** The result of work on the device, which starts again when one of `inputs` changes. Null puts the work off. */
export function useResult<T>(work: ((signal: AbortSignal) => Promise<T>) | null, inputs: unknown[]) {
  const question = JSON.stringify([!work, inputs]);
  const [answer, setAnswer] = useState<{ question: string; done?: true; value?: T; problem?: string }>({ question });
  useLayoutEffect(() => {
    const leaving = new AbortController();
    const { signal: left } = leaving;
    if (work) {
      asLocalWork(work(left)).then(
        (value) => left.aborted || setAnswer({ question, done: true, value }),
        (caught) => left.aborted || setAnswer({ question, problem: refusalOf(caught).message }),
      );
    }
    return () => leaving.abort();
  }, [question]);
  return answer.question === question ? answer : { question };
}

/** The account whose tries the server has listed to this page, or has refused to. */
const listedFor = signal('');

/**
 * Fetches the tries that the user has made on other devices, once or with `afresh` for each use. Says whether they are
 * here, or cannot come.
 */
export function useListedTries(afresh = false): boolean {
  useLayoutEffect(() => {
    // It sends the tries.
    loadDevice();
    async function list(isCurrent: () => boolean): Promise<void> {
      const owner = accountKey.peek();
      if (!owner || (!afresh && owner === listedFor.peek())) return;
      const lists = await Promise.all(TACTIC_GAMES.map((variant) => request('tactics.list', { variant })));
      if (!isCurrent()) return;
      noteListedTries(
        owner,
        lists.flatMap(({ tries }) => tries),
      );
      listedFor.value = owner;
    }
    return inEachSession(list, () => {
      listedFor.value = accountKey.peek();
    });
  }, []);
  return away.value || user.value === null || (user.value !== undefined && listedFor.value === accountKey.value);
}

/** Undefined while it is worked out. */
export function useSolversRating(variant: string): SolversRating | undefined {
  const tries = ownTries.value.filter((each) => each.variant === variant);
  return useResult(() => ratingAfter(tries), [tries.map(({ number, solved }) => [number, solved])]).value;
}
