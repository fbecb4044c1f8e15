// The tab's one search for an opponent. It ends with the queue page, unless it is taken along to other pages.

import { signal } from '@preact/signals';
import { address, goUnasked, redirect } from '../browser/address';
import { recall, remember } from '../browser/storage';
import { storedToken } from '../net/session';
import { handOvers } from '../net/user-change';
import { holdPlace, type Progress, type Wish } from './queue-place';

export const search = signal<{ wish: Wish; progress: Progress; takenAlong: boolean } | null>(null);

let leaveQueue = () => {};

function update(change: { progress: Progress } | { takenAlong: boolean }): void {
  const before = search.peek();
  if (!before) return;
  const after = { ...before, ...change };
  remember('search', after.takenAlong && after.progress.state !== 'ended' ? JSON.stringify(after.wish) : null);
  search.value = after;
}

function goToGame(gameId: string): void {
  stopSearch();
  if (address.peek().path === 'queue') redirect(`game/${gameId}`);
  else goUnasked(`game/${gameId}`);
}

/** A search for the same game that is already on keeps its place. */
export function startSearch(wish: Wish): void {
  const running = search.peek();
  if (running && running.progress.state !== 'ended' && JSON.stringify(running.wish) === JSON.stringify(wish)) {
    update({ takenAlong: false });
    return;
  }
  stopSearch();
  search.value = { wish, progress: { state: 'joining' }, takenAlong: false };
  leaveQueue = holdPlace(wish, (progress) => update({ progress }), goToGame);
}

export function stopSearch(): void {
  leaveQueue();
  remember('search', null);
  search.value = null;
}

// Whoever signs in has not asked for the last player's game.
handOvers.subscribe((count) => count && search.peek()?.takenAlong && stopSearch());

export const takeSearchAlong = (): void => update({ takenAlong: true });

/** Takes up the search that had been taken along when the page was reloaded. */
export function resumeSearch(): void {
  const wish = recall('search');
  if (!wish || !storedToken()) return;
  startSearch(JSON.parse(wish));
  takeSearchAlong();
}
