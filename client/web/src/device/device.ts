// The device's service, which plays games without the server. net/routing.ts loads it.

import { effect } from '@preact/signals';
import { visible } from '../browser/visible';
import type { Catalogue, Game, Review } from '../generated/protocol';
import { away } from '../net/away';
import { englishCatalogue } from '../net/catalogue';
import { refusalOf } from '../net/refusal';
import { asLocalWork } from '../net/routing';
import { accountKey } from '../net/session';
import { startKeepingSubscription } from '../push/subscription';
import { startCopying } from './copies';
import { preloadScreens } from './files';
import { loadModule, rules, type SearchOptions, searches } from './module';
import { Notices } from './notices';
import { startNotingPlayers } from './owners';
import { factsOf, wordsOf } from './records';
import { answer, hintProgress } from './requests';
import { runningGames, startNotingRunningGames, withheldPlies } from './running-games';
import { inTurn, noteChanges, reload } from './store';
import { startSyncing } from './sync/sync';
import { startTurns } from './turns';

async function listGames(): Promise<void> {
  const listed = await rules.ask<Catalogue>({ do: 'catalogue' });
  englishCatalogue.value ??= listed;
}

/** Takes up what other tabs have stored, as one that slept has missed their messages. */
const catchUp = () => inTurn(() => reload(!away.peek()).then(noteChanges));

async function start(): Promise<void> {
  if (!SINGLE_FILE) startKeepingSubscription();
  await reload();
  startNotingPlayers();
  startNotingRunningGames();
  startCopying();
  startTurns();
  startSyncing();
  let isStarted = false;
  visible.subscribe((isVisible) => isStarted && isVisible && catchUp());
  accountKey.subscribe(() => isStarted && away.peek() && noteChanges());
  isStarted = true;
  away.subscribe((isAway) => isAway || loadModule().catch(refusalOf));
  effect(() => {
    if (away.value && !englishCatalogue.value) asLocalWork(listGames()).catch(refusalOf);
  });
  preloadScreens();
}

let lastReview: { request: string; review: Review } | undefined;

/** Rejects with a `Refusal` if the module cannot be loaded. */
async function review(game: Game, options: SearchOptions): Promise<Review> {
  const words = { ...wordsOf({ facts: factsOf(game), seats: { x: null, o: null } }), do: 'review' };
  const request = JSON.stringify(words);
  if (lastReview?.request !== request) lastReview = { request, review: await searches.ask(words, request, options) };
  return lastReview.review;
}

export default { start, answer, hintProgress, review, runningGames, withheldPlies, Notices };
