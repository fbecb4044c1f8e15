// Noughts as an app. Plain http has no service worker, and works without one.

import { signal } from '@preact/signals';
import { connection } from '../net/connection';
import { absolute } from './address';

/** The browser's own dialog for installing, where it has offered one. */
export const installOffer = signal<(Event & { prompt(): Promise<unknown> }) | null>(null);

export function startInstalling(): void {
  addEventListener('beforeinstallprompt', (offer) => {
    // A banner of the browser's could come up over a game.
    offer.preventDefault();
    installOffer.value = offer as typeof installOffer.value;
  });
  // A new release restarts the server, so each new connection is a time to look for one.
  connection.subscribe(async (state) => {
    if (state !== 'open') return;
    try {
      const known = await navigator.serviceWorker.getRegistration(absolute(''));
      if (known?.scope === absolute('')) await known.update();
      else await navigator.serviceWorker.register(absolute('sw.js'));
    } catch {
      // All that is lost is the screen for when the server is out of reach.
    }
  });
}
