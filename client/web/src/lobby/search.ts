// The tab's one search for an opponent. It ends with the queue page, unless it goes on in the background.

import { signal } from '@preact/signals';
import { address, goUnasked, redirect } from '../browser/address';
import { recall, remember } from '../browser/storage';
import { storedToken } from '../net/session';
import { userChanges } from '../net/user-change';
import { holdPlace, type Progress, type SearchTerms } from './queue-place';

export const search = signal<{ terms: SearchTerms; progress: Progress; inBackground: boolean } | null>(null);

let leaveQueue = () => {};

function update(change: { progress: Progress } | { inBackground: boolean }): void {
  const before = search.peek();
  if (!before) return;
  const after = { ...before, ...change };
  remember('search', after.inBackground && after.progress.state !== 'ended' ? JSON.stringify(after.terms) : null);
  search.value = after;
}

function goToGame(gameId: string): void {
  stopSearch();
  if (address.peek().path === 'queue') redirect(`game/${gameId}`);
  else goUnasked(`game/${gameId}`);
}

/** A search for the same game that is already on keeps its place. */
export function startSearch(terms: SearchTerms): void {
  const running = search.peek();
  if (running && running.progress.state !== 'ended' && JSON.stringify(running.terms) === JSON.stringify(terms)) {
    update({ inBackground: false });
    return;
  }
  stopSearch();
  search.value = { terms, progress: { state: 'joining' }, inBackground: false };
  leaveQueue = holdPlace(terms, (progress) => update({ progress }), goToGame);
}

export function stopSearch(): void {
  leaveQueue();
  remember('search', null);
  search.value = null;
}

// Whoever signs in has not asked for the last player's game.
userChanges.subscribe((count) => count && search.peek()?.inBackground && stopSearch());

export const searchInBackground = (): void => update({ inBackground: true });

/** Restarts the background search that was running before a reload. */
export function resumeSearch(): void {
  const terms = recall('search');
  if (!terms || !storedToken()) return;
  startSearch(JSON.parse(terms));
  searchInBackground();
}
