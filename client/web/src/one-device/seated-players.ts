// Those who have signed in at a seat without being remembered. Only this page's memory holds their tokens, and only
// for as long as they seem to be playing.

import { address } from '../browser/address';
import { listen } from '../net/connection';
import { errand } from '../net/separate-request';
import { handOvers } from '../net/user-change';
import { isRegular, type Regular, regulars } from './remembered-players';

const GONE_AFTER_MS = 10 * 60_000;
const PAGES_OF_A_MATCH = /^(game|review)\//;

let sitters: Regular[] = [];
let lastPlayed = 0;

function dismiss(): void {
  for (const { token } of sitters) if (!isRegular(token)) errand('auth.logout', {}, token).catch(() => {});
  sitters = [];
}

/** By the date, as a timer would stand while the device sleeps. */
function notePlay(): void {
  if (Date.now() - lastPlayed > GONE_AFTER_MS) dismiss();
  lastPlayed = Date.now();
}

export function sitDown(player: Regular): void {
  notePlay();
  sitters = [player, ...sitters];
}

/** The token of a player who is still sitting here, or is remembered. */
export function tokenOf(name: string): string | null {
  notePlay();
  return [...sitters, ...regulars.value].find((player) => player.name === name)?.token ?? null;
}

listen(({ type }) => type === 'game.moved' && notePlay());
address.subscribe(({ path }) => PAGES_OF_A_MATCH.test(path) || dismiss());
handOvers.subscribe(dismiss);
