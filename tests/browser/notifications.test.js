// Chromium never subscribes for real here: the page is given a subscription at the test's own push service, and what
// arrives there reaches the service worker through the DevTools protocol.

import assert from 'node:assert/strict';
import { join } from 'node:path';
import { after } from 'node:test';
import { Client } from '../support/client.js';
import { PushService } from '../support/push.js';
import { hide, show } from './support/attention.js';
import { journey } from './support/journey.js';
import { until } from './support/offline.js';
import { NETWORK_HOST } from './support/site.js';

const service = await PushService.startFor({ after });
const viewport = { width: 320, height: 640 };

/** Stands in for the browser's push service. It keeps the subscription in localStorage. */
function standIn({ endpoint, ...keys }) {
  const current = () =>
    localStorage.subscribedWith && {
      options: { applicationServerKey: Uint8Array.from(JSON.parse(localStorage.subscribedWith)).buffer },
      toJSON: () => ({ endpoint, keys }),
      unsubscribe: async () => localStorage.removeItem('subscribedWith'),
    };
  PushManager.prototype.getSubscription = async () => current() ?? null;
  PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
    if (current()) throw new DOMException('There is a subscription with another key.', 'InvalidStateError');
    localStorage.subscribedWith = JSON.stringify([...applicationServerKey]);
    return current();
  };
}

async function photograph({ page }, name) {
  const folder = process.env.NOUGHTS_SCREENSHOTS;
  if (folder) await page.screenshot({ path: join(folder, `notifications-${name}.png`), fullPage: true });
}

async function notifies(site) {
  const url = `${site.server.url}/club`;
  const [inbox, renewed] = [service.inbox(), service.inbox()];
  const prepare = (context) => context.addInitScript(standIn, inbox.fields);
  const ada = await site.visitor({ url, viewport, prepare, serviceWorkers: 'allow', permissions: ['notifications'] });
  const { page } = ada;
  const [bea] = await site.people('Bea');
  const code = (await ada.invite()).split('/').at(-1);
  await ada.sees('Do you want a notification when your friend joins?');
  await photograph(ada, 'offer');
  await ada.press('Notify me');
  await ada.sees('Notifications are on.');

  const token = await page.evaluate(() => Object.entries(localStorage).find(([key]) => key.includes('.token'))[1]);
  const asAda = await Client.resume(site.server, { token });
  await asAda.ok('game.look');
  const subscriptions = async () => (await asAda.ok('account.export')).account.push_subscriptions.length;
  const [worker] = page.context().serviceWorkers();
  const devtools = await page.context().newCDPSession(page);
  const registered = new Promise((resolve) => devtools.once('ServiceWorker.workerRegistrationUpdated', resolve));
  await devtools.send('ServiceWorker.enable');
  const [{ registrationId }] = (await registered).registrations;
  // Chromium forgets a notification if they are listed while it is being shown, so the test waits for each to be done.
  await worker.evaluate(() => {
    const showNotification = registration.showNotification.bind(registration);
    self.timesShown = 0;
    registration.showNotification = (...given) => showNotification(...given).then(() => self.timesShown++);
  });
  const timesShown = () => worker.evaluate(() => self.timesShown);
  const shown = () =>
    worker.evaluate(async () =>
      (await registration.getNotifications()).map(
        ({ title, body }) => `${title} ${body.replace(/[\u2068\u2069]/g, '')}`,
      ),
    );

  /** Hides the page, and waits until the server has answered its game.look. */
  async function lookAway() {
    await page.evaluate(() => {
      const { send } = WebSocket.prototype;
      WebSocket.prototype.send = function (text) {
        const { id, visible } = JSON.parse(text);
        if (visible === false) {
          this.addEventListener('message', ({ data }) => {
            window.isAway ||= JSON.parse(data).id === id;
          });
        }
        send.call(this, text);
      };
    });
    await hide(ada);
    await page.waitForFunction(() => window.isAway);
  }

  async function deliver(from, words) {
    const data = (await from.next()).plaintext;
    const before = await timesShown();
    await devtools.send('ServiceWorker.deliverPushMessage', { origin: site.server.url, registrationId, data });
    await until(page, async () => (await timesShown()) > before, 'the notification is shown');
    assert.deepEqual(await shown(), [words]);
  }

  /** Only a real tap may focus or open a window, so this gives which of them the worker asks for. */
  const tap = () =>
    worker.evaluate(async () => {
      // On a busy machine a tab may take longer to answer than the worker waits.
      self.usualTimeout ??= setTimeout.bind(self);
      self.setTimeout = (work, ms, value) => usualTimeout(work, ms * 20, value);
      const [notification] = await registration.getNotifications();
      return new Promise((resolve) => {
        Clients.prototype.openWindow = async (address) => resolve(`open ${address}`);
        WindowClient.prototype.focus = async () => resolve('focus');
        dispatchEvent(Object.assign(new Event('notificationclick'), { notification, waitUntil() {} }));
      });
    });

  // A page on screen gets no notification, even with no game on it.
  await bea.ok('challenge.create', { variant: 'classic', to: asAda.user.name });
  await ada.sees('Challenge!');
  await lookAway();
  const { game_id } = await bea.ok('challenge.accept', { code });
  await deliver(inbox, 'Your game is on! Bea has accepted.');
  await page.waitForURL(`**/game/${game_id}`);
  assert.equal(await tap(), 'focus');
  await until(page, async () => (await shown()).length === 0, 'the notification is closed');

  await worker.evaluate(
    (both) =>
      new Promise((waitUntil) => {
        const [oldSubscription, newSubscription] = both.map(({ endpoint, ...keys }) => ({
          toJSON: () => ({ endpoint, keys }),
        }));
        dispatchEvent(
          Object.assign(new Event('pushsubscriptionchange'), { oldSubscription, newSubscription, waitUntil }),
        );
      }),
    [inbox.fields, renewed.fields],
  );
  const byDays = await asAda.ok('challenge.create', { variant: 'classic', side: 'o', time: { days: 1 } });
  const slow = (await bea.ok('challenge.accept', { code: byDays.code })).game_id;
  await renewed.next();
  await bea.ok('game.move', { game_id: slow, ply: 0, move: [1, 1] });
  await deliver(renewed, 'Your turn It is your move against Bea.');
  assert.equal(await tap(), `open ${url}/game/${slow}`);

  // A subscription for another key is replaced at the next visit.
  const key = await page.evaluate(() => localStorage.subscribedWith);
  await page.evaluate(() => localStorage.setItem('subscribedWith', '[4]'));
  await asAda.ok('push.unsubscribe');
  await show(ada);
  await ada.open('settings');
  await until(page, subscriptions, 'the page has subscribed again');
  assert.equal(await page.evaluate(() => localStorage.subscribedWith), key);
  await photograph(ada, 'settings');
  const box = page.getByRole('checkbox', { name: 'Notifications' });
  assert.ok(await box.isChecked());
  await box.click();
  await until(page, async () => (await subscriptions()) === 0, 'the subscription has ended');
  await page.waitForFunction(() => !localStorage.subscribedWith);

  await asAda.ok('game.abort', { game_id });
  // A move by days is a time to offer them, but not twice.
  await page.evaluate(() => localStorage.removeItem('noughts.push-declined'));
  await ada.open(`game/${slow}`);
  await ada.move(0, 0);
  await ada.button('Notify me').waitFor();
  await photograph(ada, 'move');
  await ada.press('Notify me');
  await ada.sees('Do you want a notification when it is your turn?');
  await photograph(ada, 'question');
  await ada.answer('Not now');
  await ada.stopsSeeing('Do you want a notification');
  await ada.open('');
  await ada.invite();
  assert.equal(await ada.button('Notify me').count(), 0);

  const plain = await site.visitor({ url: url.replace('127.0.0.1', NETWORK_HOST), at: 'settings', viewport });
  await plain.sees('this site has plain http');
  const blocked = await site.visitor({ url, at: 'settings', viewport, permissions: [] });
  await blocked.sees('This browser blocks notifications');
  const asOnAnIphone = () => {
    delete window.PushManager;
    navigator.standalone = false;
  };
  const iphone = await site.visitor({
    url,
    at: 'settings',
    viewport,
    hasTouch: true,
    prepare: (context) => context.addInitScript(asOnAnIphone),
  });
  await iphone.sees('Add to Home Screen');
  await photograph(iphone, 'iphone');
  await site.crash();
  await site.server.onceWith({ flags: ['--no-push'] }, async () => {
    await ada.open('settings');
    await ada.sees('Whoever runs this server has turned notifications off.');
  });
}

journey('notifications are offered, shown and followed under a path prefix, or the page says why not', notifies, {
  flags: [...service.flags, '--path-prefix', '/club'],
  env: service.env,
});
