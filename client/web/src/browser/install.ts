// Noughts as an app, and fetching ahead what it needs without a network. Plain http has no service worker, and works without one.

import { effect, signal, untracked } from '@preact/signals';
import { language } from '../language/messages';
import { away } from '../net/away';
import { connection } from '../net/connection';
import { hasDeviceGames, loadDevice } from '../net/routing';
import { absolute } from './address';

/** The browser's own dialog for installing, where it has offered one. */
export const installOffer = signal<(Event & { prompt(): Promise<unknown> }) | null>(null);

/** What a first visit needs has the network to itself for this long. */
const SETTLES_IN_MS = 3000;

/** The worker keeps the language that its address names, and notifies in it. */
export const workerAddress = (): string => absolute(`sw.js?${language}`);

async function keepRelease(): Promise<void> {
  try {
    const known = await navigator.serviceWorker.getRegistration(absolute(''));
    if (known?.active?.scriptURL === workerAddress()) await known.update();
    else await navigator.serviceWorker.register(workerAddress());
  } catch {
    // Without a service worker, only a page that is open already can go on without the server.
  }
}

export function startInstalling(): void {
  addEventListener('beforeinstallprompt', (offer) => {
    // A banner of the browser's could come up over a game.
    offer.preventDefault();
    installOffer.value = offer as typeof installOffer.value;
  });
  let isSettled = false;
  // A new release restarts the server, so each new connection is a time to look for one.
  effect(() => {
    if (connection.value !== 'open') return undefined;
    const settle = () => {
      isSettled = true;
      loadDevice();
      keepRelease();
    };
    const timer = setTimeout(settle, isSettled ? 0 : SETTLES_IN_MS);
    return () => clearTimeout(timer);
  });
  effect(() => {
    if (away.value || hasDeviceGames.value) untracked(loadDevice);
  });
}
