// The messages that the first visit does without. Lazy code and refusals wait for them.

import { base } from '../browser/address';
import { language } from './messages';
import type { Words } from './words';

declare const words: Words;

let loading: Promise<unknown> | undefined;
let hasArrived = SINGLE_FILE;

/** Rejects if they cannot be fetched, and tries again at the next call. */
export async function loadRest(): Promise<void> {
  if (hasArrived) return;
  loading ??= words.load(base.href + words.all.find(([tag]) => tag === language)?.[4]);
  try {
    await loading;
    hasArrived = true;
  } finally {
    loading = undefined;
  }
}

/** Calls `word` when a refusal can be put in the player's language, or has to stay in English. That is mostly at once. */
export function whenWorded(word: () => void): void {
  if (hasArrived || language === 'en') word();
  else loadRest().then(word, word);
}
