// The tab's title, which is all that a player sees of a hidden page.

import { effect, signal } from '@preact/signals';
import { server } from '../net/server';
import { hasUnseenCall } from '../play/alerts';
import { hasReceivedOffer } from '../play/rematch-offers';

export const pageTitle = signal('');

effect(() => {
  const title = hasUnseenCall.value ? 'Your game is on!' : hasReceivedOffer.value ? 'Rematch?' : pageTitle.value;
  if (title) document.title = `${title} · ${server.value.name}`;
});
