// The first try at each tactic, by account. Ratings, counts and streaks all follow from these.

import { computed, signal } from '@preact/signals';
import { onChangeInOtherTab, recallJson, remember } from '../browser/storage';
import type { Send } from '../device/sync/upload';
import type { TacticTry } from '../generated/protocol';
import { serverAhead } from '../net/server';
import { accountKey } from '../net/session';

/** As many as one `tactics.add` takes. */
const SENT_AT_ONCE = 50;

/** Names a tactic that comes with the game. */
export interface TacticId {
  variant: string;
  number: number;
}

export interface Try extends TacticId {
  /** The tactic's. */
  rating: number;
  solved: boolean;
  /** By this device's clock. */
  at: number;
  /** Whether the server has it. */
  sent?: boolean;
}

/** Oldest first, under the key of their account. A visitor's have an empty key. */
const recalled = () => recallJson<Record<string, Try[]>>('tactics', {});

const kept = signal(recalled());

const nameOf = ({ variant, number }: TacticId) => `${variant} ${number}`;

export const isSame = (one: TacticId, another: TacticId): boolean => nameOf(one) === nameOf(another);

export const triesOf = (owner: string): Try[] => kept.value[owner] ?? [];

export const unsentTriesOf = (owner: string): Try[] => triesOf(owner).filter(({ sent }) => !sent);

/** Those of whoever is at the device. */
export const ownTries = computed(() => triesOf(accountKey.value));

/** Starts from what is stored, which another tab may have changed. Of other accounts, only unsent tries are kept. */
function change(owner: string, changed: (tries: Try[]) => Try[]): void {
  const all = recalled();
  all[owner] = changed(all[owner] ?? []).sort((one, another) => one.at - another.at);
  const needed = Object.entries(all)
    .map(([key, tries]) => [key, tries.filter(({ sent }) => !sent || key === accountKey.peek())] as const)
    .filter(([, tries]) => tries.length > 0);
  kept.value = Object.fromEntries(needed);
  remember('tactics', needed.length > 0 ? JSON.stringify(kept.peek()) : null);
}

/** Those of `more` that are at other tactics than `tries`. */
function beyond(tries: Try[], more: Try[]): Try[] {
  const known = new Set(tries.map(nameOf));
  return more.filter((each) => !known.has(nameOf(each)));
}

/** Notes the user's try, and says whether it counts, which only the first at a tactic does. */
export function noteTry({ variant, number, rating }: TacticId & { rating: number }, solved: boolean): boolean {
  let counted: Try[] = [];
  change(accountKey.peek(), (tries) => {
    counted = beyond(tries, [{ variant, number, rating, solved, at: Date.now() }]);
    return [...tries, ...counted];
  });
  return counted.length > 0;
}

export const forgetTriesOf = (owner: string): void => change(owner, () => []);

/** Gives an account the tries that were made without one. */
export function claimVisitorsTries(owner: string): void {
  change(owner, (tries) => [...tries, ...beyond(tries, recalled()[''] ?? [])]);
  forgetTriesOf('');
}

/** Takes the server's whole list. A try that the list lacks is sent again, as after a restore from a backup. */
export function noteListedTries(owner: string, listed: TacticTry[]): void {
  const onServer = listed.map(({ tried_at, ...tried }) => ({
    ...tried,
    at: Date.parse(tried_at) - serverAhead.peek(),
    sent: true,
  }));
  const byName = new Map(onServer.map((each) => [nameOf(each), each]));
  const isNews = (own: Try) => {
    const theirs = byName.get(nameOf(own));
    return !theirs || (!own.sent && own.at < theirs.at && own.solved !== theirs.solved);
  };
  change(owner, (tries) => {
    const unsent = tries.filter(isNews).map((each) => ({ ...each, sent: false }));
    return [...beyond(unsent, onServer), ...unsent];
  });
}

const secondsSince = (at: number) => Math.round((Date.now() - at) / 1000);

/** The server keeps one try at each tactic, so any tab may do this at any time, and may be closed in the middle. */
export async function sendTries(owner: string, send: Send): Promise<void> {
  for (;;) {
    const some = unsentTriesOf(owner).slice(0, SENT_AT_ONCE);
    const [first, ...rest] = some.map(({ at, sent: _, ...tried }) => ({ ...tried, age_s: secondsSince(at) }));
    if (!first) return;
    await send('tactics.add', { owner, tries: [first, ...rest] });
    const names = new Set(some.map(nameOf));
    change(owner, (all) => all.map((each) => (names.has(nameOf(each)) ? { ...each, sent: true } : each)));
  }
}

onChangeInOtherTab('tactics', () => {
  kept.value = recalled();
});

// Whoever comes next must find nothing that the last user's account already has.
accountKey.subscribe((key) => change(key, (tries) => tries));
