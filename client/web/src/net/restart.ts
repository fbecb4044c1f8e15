import { signal } from '@preact/signals';
import { connection, listen } from './connection';

/** When the server means to restart, by `Date.now()`. */
export const restartAt = signal<number | null>(null);

listen((event) => {
  if (event.type === 'server.restarting') restartAt.value = event.in_ms === null ? null : Date.now() + event.in_ms;
});

// A new connection is told again if the restart is still to come.
connection.subscribe((state) => {
  if (state === 'open') restartAt.value = null;
});
