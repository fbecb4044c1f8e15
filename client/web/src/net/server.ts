// What the server is called, and whom it lets in.

import { signal } from '@preact/signals';
import { enterDatabase, recallJson } from '../browser/storage';
import type { ServerInfo } from '../generated/protocol';

/** Until its greeting comes, it is taken to be as it was at the last visit. */
export const server = signal(
  recallJson<ServerInfo>('server', {
    name: 'Noughts',
    version: '',
    registration: 'open',
    guests: true,
    private: false,
    database: '',
  }),
);

server.subscribe(({ database }) => enterDatabase(database));

/** How far the server's date is ahead of this device's, in milliseconds. */
export const serverAhead = signal(0);

/** As `Date.now()`, but by the server, whose date decides what day it is. */
export const serverNow = (): number => Date.now() + serverAhead.value;

export const takesSignUps = (): boolean => server.value.registration !== 'closed';
