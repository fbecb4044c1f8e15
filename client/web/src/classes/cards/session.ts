// A sign-in by card. It takes the device over from whoever had it, and ends when the pupil has walked away.

import { signal } from '@preact/signals';
import { absolute, address, redirect } from '../../browser/address';
import { forget, recall, remember } from '../../browser/storage';
import { t } from '../../language/messages';
import { requestSeparately } from '../../net/separate-request';
import {
  accountKey,
  keepToken,
  leavers,
  setLeavers,
  signOut,
  storedToken,
  timeZone,
  user,
  waitForSession,
} from '../../net/session';
import { forgetChoices, noteUserChange } from '../../net/user-change';
import { mayLeaveClock } from '../../play/other-clock';

export const IDLE_MINUTES = 20;

/** Stands in `card-tapped`, in place of the time of the last tap, on a pupil's own device. */
const OWN_DEVICE = 'own';

/** Whether the user came by card. */
export const isOnCard = (): boolean => accountKey.value !== '' && recall('card') === accountKey.value;

export const isOwnDevice = signal(recall('card-tapped') === OWN_DEVICE);

export function setOwnDevice(isOwn: boolean): void {
  remember('card-tapped', isOwn ? OWN_DEVICE : String(Date.now()));
  isOwnDevice.value = isOwn;
}

/** Compares dates, because a timer would pause while the device sleeps. */
export const hasWalkedAway = (): boolean =>
  recall('card-tapped') !== OWN_DEVICE && Date.now() - Number(recall('card-tapped')) > IDLE_MINUTES * 60_000;

export function noteTap(): void {
  if (recall('card-tapped') !== OWN_DEVICE) setOwnDevice(false);
}

/**
 * The card is tried on a connection of its own, so that a wrong one signs nobody out. A guest is not signed out
 * either: the cookie brings them back after the pupil has left.
 */
async function takeOver(card: string): Promise<void> {
  await waitForSession(true);
  const { token, account_key } = await requestSeparately('auth.card', { card, ...timeZone() });
  const last = { key: accountKey.peek(), token: storedToken() };
  // The device sends their games, and then revokes their token.
  if (last.token && user.peek()?.kind === 'person') setLeavers([...leavers(), last]);
  const keepsDevice = account_key === last.key && isOnCard() && isOwnDevice.peek();
  keepToken(token);
  if (account_key !== last.key) {
    forget('last-players', 'not-signed-out', 'name', 'account', 'search', 'cards');
    noteUserChange();
    forgetChoices();
  }
  setOwnDevice(keepsDevice);
  remember('card', account_key);
  // A fresh page holds nothing of the last user's in memory.
  location.replace(absolute(''));
  await new Promise(() => {});
}

async function leave(): Promise<void> {
  const key = accountKey.peek();
  await signOut('auth.logout', {});
  // Another tab may have taken the next card meanwhile.
  if (recall('card') === key) forget('card', 'card-tapped');
  if (address.peek().path !== 'card') redirect('card');
}

let latest: Promise<unknown> = Promise.resolve();

/** The scan that wakes a tablet finds the last pupil being signed out, and the two must not overlap. */
function inTurn(change: () => Promise<void>): Promise<void> {
  const done = latest.then(change);
  latest = done.catch(() => {});
  return done;
}

/** Rejects with a `Refusal`, or else loads the home page and never resolves. */
export const signInByCard = (card: string): Promise<void> => inTurn(() => takeOver(card));

export const signOutOfCard = (): Promise<void> => inTurn(leave);

export async function askAndSignOut(): Promise<void> {
  if (await mayLeaveClock(t('Sign out during a game?'), t('Sign out anyway'))) await signOutOfCard();
}
