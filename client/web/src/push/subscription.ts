// This browser's subscription to notifications, which belongs to the one player who asked for it.

import { effect, signal } from '@preact/signals';
import { absolute, address } from '../browser/address';
import { workerAddress } from '../browser/install';
import { onChangeInOtherTab, recall, remember } from '../browser/storage';
import { t } from '../language/messages';
import { request } from '../net/connection';
import { Refusal } from '../net/refusal';
import { accountKey, requestAsUser, session, tokenInUse } from '../net/session';
import { fieldsOf } from './keys';

const READY_WITHIN_MS = 30_000;

/** The key of the account that has asked for notifications here. */
const subscriber = signal(recall('push'));
onChangeInOtherTab('push', () => {
  subscriber.value = recall('push');
});

// After a tap on a notification, the service worker asks which page this tab shows.
if (!SINGLE_FILE) {
  navigator.serviceWorker?.addEventListener('message', ({ ports }) =>
    ports[0]?.postMessage(absolute(address.peek().path)),
  );
}

function setSubscriber(key: string | null): void {
  remember('push', key);
  subscriber.value = key;
}

/** Whether someone has said no at this browser, after which only Settings offers notifications. */
export const declined = signal(recall('push-declined') !== null);

export function decline(): void {
  remember('push-declined', 'yes');
  declined.value = true;
}

const hasPush = () => 'serviceWorker' in navigator && 'PushManager' in window && 'Notification' in window;

export const isOn = (): boolean =>
  subscriber.value === accountKey.value && hasPush() && Notification.permission === 'granted';

/** Why this browser cannot get notifications from a server with this key, if it cannot. */
export function obstacle(serverKey: string | null | undefined): string | null {
  if (serverKey === null) return t('Whoever runs this server has turned notifications off.');
  if (!isSecureContext)
    return t('Browsers allow notifications only from https addresses, and this site has plain http.');
  // Only Safari and the browsers built on it have `standalone`, and only Apple's touch devices need the app.
  if (!hasPush() && 'standalone' in navigator && !navigator.standalone && navigator.maxTouchPoints > 0) {
    return t(
      'On an iPhone or iPad, only the app gets notifications. Tap Share, then Add to Home Screen, and sign in there.',
    );
  }
  if (!hasPush()) return t('This browser cannot get notifications, or not in a private window.');
  if (Notification.permission === 'denied') {
    return t('This browser blocks notifications from this site. Allow them in its site settings, then reload.');
  }
  return null;
}

async function pushManager(): Promise<PushManager> {
  const registration = await navigator.serviceWorker.register(workerAddress());
  // `ready` may name the worker of a site at a shorter path.
  for (const end = Date.now() + READY_WITHIN_MS; !registration.active && Date.now() < end; ) {
    await new Promise((resolve) => setTimeout(resolve, 200));
  }
  return registration.pushManager;
}

/** The browser's subscription for this key. One for another key, as after a change of database, is useless. */
async function subscriptionFor(serverKey: string): Promise<PushSubscription> {
  const manager = await pushManager();
  const key = atob(serverKey.replaceAll('-', '+').replaceAll('_', '/'));
  const known = await manager.getSubscription();
  if (known && String.fromCharCode(...new Uint8Array(known.options.applicationServerKey ?? [])) === key) return known;
  await known?.unsubscribe();
  const applicationServerKey = Uint8Array.from(key, (character) => character.charCodeAt(0));
  return manager.subscribe({ userVisibleOnly: true, applicationServerKey });
}

const withSite = (subscription: PushSubscription) => ({ ...fieldsOf(subscription), site: `https://${location.host}` });

/** Call it straight from a tap, as browsers ask for permission only then. Rejects with a `Refusal`. */
export async function turnOn(serverKey: string): Promise<void> {
  if ((await Notification.requestPermission()) !== 'granted') {
    throw new Refusal('forbidden', obstacle(serverKey) ?? t('Try again, and choose Allow when the browser asks.'));
  }
  const subscription = await subscriptionFor(serverKey).catch(() => {
    throw new Refusal(
      'unavailable',
      t('The browser could not reach its push service. Check its settings, or try later.'),
    );
  });
  await requestAsUser('push.subscribe', withSite(subscription));
  setSubscriber(accountKey.peek());
}

/** It needs no server, which learns of it from the push service. */
async function leaveBrowser(): Promise<void> {
  setSubscriber(null);
  const registration = await navigator.serviceWorker.getRegistration(absolute(''));
  if (registration?.scope !== absolute('')) return;
  await (await registration.pushManager.getSubscription())?.unsubscribe();
  for (const shown of await registration.getNotifications()) shown.close();
}

/** Either half is enough to end the notifications. */
export async function turnOff(): Promise<void> {
  decline();
  await Promise.allSettled([leaveBrowser(), request('push.unsubscribe', {})]);
}

/** The browser may have changed its subscription, the server its key, or the player their token. */
async function renew(): Promise<void> {
  const token = tokenInUse.peek();
  const { key } = await request('push.key', {});
  const subscription = key && (await subscriptionFor(key));
  if (subscription && isOn() && token === tokenInUse.peek()) await request('push.subscribe', withSite(subscription));
}

/** What fails here is tried again with the next connection. */
export function startKeepingSubscription(): void {
  effect(() => {
    const [account, isSignedIn] = [accountKey.value, session.value !== 0 && tokenInUse.value !== null];
    if (subscriber.peek() === null || !hasPush()) return;
    if (subscriber.peek() !== account) leaveBrowser().catch(() => {});
    else if (isSignedIn && Notification.permission === 'granted') renew().catch(() => {});
  });
}
