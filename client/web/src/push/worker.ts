// The service worker's part: it words and shows what is pushed, and follows a tap.

import { direction, language, locale, t } from '../language/in-worker';
import { fieldsOf } from './keys';

/** What server/core/push/notifications.cpp sends. */
interface Pushed {
  kind: string;
  /** Of the game, or the code of a challenge. */
  id: string;
  /** Of the other player. */
  name: string;
  /** When it stops mattering, which for a move is its deadline. */
  until: string;
}

interface PushEvents {
  push: { data: { json(): Pushed } | null };
  notificationclick: { notification: Notification };
  pushsubscriptionchange: { oldSubscription?: PushSubscription | null; newSubscription?: PushSubscription | null };
}

interface Tab {
  postMessage(message: string, transfer: [MessagePort]): void;
  focus(): Promise<unknown>;
}

const worker = self as unknown as {
  registration: ServiceWorkerRegistration;
  clients: {
    matchAll(which: { type: 'window'; includeUncontrolled: true }): Promise<Tab[]>;
    openWindow(url: string): Promise<unknown>;
  };
  addEventListener<Type extends keyof PushEvents>(
    type: Type,
    listener: (event: PushEvents[Type] & { waitUntil(work: Promise<unknown>): void }) => void,
  ): void;
};

const { registration } = worker;
const ANSWER_WITHIN_MS = 10_000;
/** A browser lets a tap open a window only for a moment. */
const TAB_ANSWERS_WITHIN_MS = 500;

const dayAndTime = (date: string) =>
  new Date(date).toLocaleString(locale, { weekday: 'long', hour: 'numeric', minute: '2-digit' });

function wordsFor(pushed: Pushed | null): { title: string; body: string; path: string } {
  const id = encodeURIComponent(pushed?.id ?? '');
  const name = pushed?.name ?? '';
  switch (pushed?.kind) {
    case 'turn':
      return { title: t('Your turn'), body: t('It is your move against {name}.', { name }), path: `game/${id}` };
    case 'deadline': {
      const body = t('Move by {deadline} in your game against {name}.', { deadline: dayAndTime(pushed.until), name });
      return { title: t('Your time is running out'), body, path: `game/${id}` };
    }
    case 'challenge':
      return { title: t('Challenge!'), body: t('{name} wants to play you.', { name }), path: `join/${id}` };
    case 'accepted':
      return { title: t('Your game is on!'), body: t('{name} has accepted.', { name }), path: `game/${id}` };
    default:
      // A later release may send more, and browsers end a subscription whose pushes show nothing.
      return { title: 'Noughts', body: t('Something is waiting for you.'), path: '' };
  }
}

function show(pushed: Pushed | null): Promise<void> {
  const { title, body, path } = wordsFor(pushed);
  const url = registration.scope + path;
  // A game has one notification, and a later one that replaces it sounds again.
  const options = { body, icon: `${registration.scope}icon-192.png`, tag: url, renotify: true, data: url };
  return registration.showNotification(title, { ...options, lang: language, dir: direction });
}

/** A tab's `url` is only where it was loaded, so it is asked. A frozen one does not answer. */
function addressOf(tab: Tab): Promise<string | null> {
  const { port1, port2 } = new MessageChannel();
  tab.postMessage('address', [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
    setTimeout(resolve, TAB_ANSWERS_WITHIN_MS, null);
  });
}

/** No other tab is sent there, as it may hold a game. */
async function open(url: string): Promise<unknown> {
  const tabs = await worker.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const showing = tabs[(await Promise.all(tabs.map(addressOf))).indexOf(url)];
  return showing ? showing.focus() : worker.clients.openWindow(url);
}

/** If this fails, or the browser names no old subscription, the page mends it at the next visit. */
async function renew(old: PushSubscription, given?: PushSubscription | null): Promise<void> {
  const fresh = given ?? (await registration.pushManager.subscribe(old.options));
  const { endpoint: old_endpoint, auth: old_auth } = fieldsOf(old);
  const socket = new WebSocket(`${registration.scope.replace(/^http/, 'ws')}ws`);
  await new Promise((resolve) => {
    setTimeout(resolve, ANSWER_WITHIN_MS);
    socket.onclose = resolve;
    socket.onopen = () =>
      socket.send(JSON.stringify({ type: 'push.renew', id: 1, ...fieldsOf(fresh), old_endpoint, old_auth }));
    socket.onmessage = ({ data }) => JSON.parse(data).id === 1 && resolve(null);
  });
  socket.close();
}

worker.addEventListener('push', (event) => event.waitUntil(show(event.data?.json() ?? null)));
worker.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(open(event.notification.data));
});
worker.addEventListener('pushsubscriptionchange', (event) => {
  if (event.oldSubscription) event.waitUntil(renew(event.oldSubscription, event.newSubscription));
});
