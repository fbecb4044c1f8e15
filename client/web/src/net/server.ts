// What the server is called, and whom it lets in.

import { signal } from '@preact/signals';
import type { ServerInfo } from '../generated/protocol';
import { recallJson } from '../storage';

/** Until its greeting comes, it is taken to be as it was at the last visit. */
export const server = signal(
  recallJson<ServerInfo>('server', {
    name: 'Noughts',
    version: '',
    registration: 'open',
    guests: true,
    private: false,
  }),
);

export const takesSignUps = (): boolean => server.value.registration !== 'closed';
