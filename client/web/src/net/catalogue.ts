// The server's list of games. It is asked for first on each connection, so it arrives before anything that names a game.

import { computed, signal } from '@preact/signals';
import { recallJson, remember } from '../browser/storage';
import type { Catalogue } from '../generated/protocol';
import { translated } from '../language/messages';
import { connection, request } from './connection';
import { refusalOf } from './refusal';

/** Until the server answers, it is the list of the last visit, or null on a first visit. */
export const englishCatalogue = signal(recallJson<Catalogue | null>('catalogue', null));

/** The listed games are in the player's language. */
export const catalogue = computed(
  (): Catalogue | null =>
    englishCatalogue.value && {
      ...englishCatalogue.value,
      variants: englishCatalogue.value.variants.map((variant) => ({
        ...variant,
        title: translated(variant.title),
        rules: translated(variant.rules),
        preset: variant.preset && translated(variant.preset),
      })),
    },
);

/** Whether the server has sent its list since the page was loaded. */
export const reached = signal(false);

let retry = 0;

export async function fetchCatalogue(): Promise<void> {
  clearTimeout(retry);
  if (connection.peek() !== 'open') return;
  try {
    englishCatalogue.value = await request('variant.list', {});
    reached.value = true;
    remember('catalogue', JSON.stringify(englishCatalogue.value));
  } catch (caught) {
    retry = setTimeout(fetchCatalogue, refusalOf(caught).retryAfterMs);
  }
}
