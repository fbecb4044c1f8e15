// Runs the operator's commands of the real noughts-server.

import assert from 'node:assert/strict';
import { Client, play, seat, X_WINS } from './client.js';
import { Command } from './command.js';
import { program, Server } from './server.js';

export const SERVER = program('noughts-server');

/** Resolves to the ended command, with its `status`, `stdout` and `stderr`. */
export const run = (t, ...args) => new Command(t, [SERVER, ...args]).finish();

/** Resolves to the standard output of a command that must succeed. */
export async function succeeds(t, ...args) {
  const { status, stdout, output } = await run(t, ...args);
  assert.equal(status, 0, output);
  return stdout;
}

export async function fails(t, reason, ...args) {
  const { status, output } = await run(t, ...args);
  assert.equal(status, 1, output);
  assert.match(output, reason);
}

/** A running server on which Ada has beaten Bea in a rated game, and a second game of theirs stands after two moves. */
export async function playedOn(t, options) {
  const server = await Server.startFor(t, options);
  const players = [await Client.person(server, 'Ada'), await Client.person(server, 'Bea')];
  const won = await seat(...players, { rated: true });
  await play(players, won, X_WINS);
  const running = await seat(...players);
  await play(players, running, X_WINS.slice(0, 2));
  return { server, data: server.data, players, won, running };
}

export async function until(holds) {
  for (const hungAt = Date.now() + 120_000; !holds(); await new Promise((resolve) => setTimeout(resolve, 10))) {
    assert.ok(Date.now() < hungAt, `it never came true: ${holds}`);
  }
}
