// The server's list of games. It is asked for first on each connection, so it arrives before anything that names a game.

import { signal } from '@preact/signals';
import { recallJson, remember } from '../browser/storage';
import type { Catalogue } from '../generated/protocol';
import { connection, request } from './connection';
import { refusalOf } from './refusal';

/** Until the server answers, it is the list of the last visit, or null on a first visit. */
export const catalogue = signal(recallJson<Catalogue | null>('catalogue', null));

/** Whether the server has sent its list since the page was loaded. */
export const reached = signal(false);

let retry = 0;

export async function fetchCatalogue(): Promise<void> {
  clearTimeout(retry);
  if (connection.peek() !== 'open') return;
  try {
    catalogue.value = await request('variant.list', {});
    reached.value = true;
    remember('catalogue', JSON.stringify(catalogue.value));
  } catch (caught) {
    retry = setTimeout(fetchCatalogue, refusalOf(caught).retryAfterMs);
  }
}
