// The weights with which the computer judges a 9x9 game. They are fetched when that game first needs them.

import { signal } from '@preact/signals';
import { t } from '../language/messages';
import { Refusal } from '../net/refusal';
import { fromBase64 } from '../single-file/inline';
import { bytesOf } from './files';

/**
 * By game, the address of its weights, or in the single file their bytes in Base64. It is JSON, because esbuild would
 * put an object into a file that every script imports.
 */
declare const WEIGHTS: string;

const sources = new Map(Object.entries<string>(JSON.parse(WEIGHTS)));
const fetched = new Map<string, Promise<ArrayBuffer>>();

/** The games whose weights could not be fetched at the last try. */
export const missingWeights = signal<string[]>([]);

async function fetchWeights(game: string, source: string): Promise<ArrayBuffer> {
  const others = () => missingWeights.peek().filter((each) => each !== game);
  try {
    const bytes = await (SINGLE_FILE ? fromBase64(source) : bytesOf(source));
    missingWeights.value = others();
    return bytes;
  } catch {
    fetched.delete(game);
    missingWeights.value = [...others(), game];
    throw new Refusal('offline', t('This needs the server once.'));
  }
}

/** Nothing for a game that has none. Rejects as offline if they cannot be fetched. */
export async function weightsOf(game: string): Promise<ArrayBuffer | undefined> {
  const source = sources.get(game);
  if (source && !fetched.has(game)) fetched.set(game, fetchWeights(game, source));
  return fetched.get(game);
}
