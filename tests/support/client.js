// A WebSocket client of the real server that keeps everything it has sent and heard.

import assert from 'node:assert/strict';
import { once } from 'node:events';
import WebSocket from 'ws';

export const PASSWORD = 'plum-kettle-orbit-47';

/** A whole game of classic. */
export const X_WINS = [
  [0, 0],
  [1, 0],
  [0, 1],
  [1, 1],
  [0, 2],
];

export class Client {
  sent = [];
  heard = [];
  #taken = new Set();
  #socket;
  #waiting = new Set();

  /** A server with TLS needs a `trust`, as certificates.js gives it. */
  static async connect(server) {
    const scheme = server.scheme === 'https' ? 'wss' : 'ws';
    const client = new Client(
      new WebSocket(`${scheme}://${server.host ?? '127.0.0.1'}:${server.port}/ws`, server.trust),
    );
    await once(client.#socket, 'open');
    return client;
  }

  static async signedIn(server, type = 'auth.guest', fields = {}) {
    const client = await Client.connect(server);
    const { token, user, games, recovery_code, account_key } = await client.ok(type, fields);
    return Object.assign(client, { token, user, games, recovery_code, account_key });
  }

  static person(server, name) {
    return Client.signedIn(server, 'auth.register', { name, password: PASSWORD });
  }

  static resume(server, { token }) {
    return Client.signedIn(server, 'auth.resume', { token });
  }

  constructor(socket) {
    this.#socket = socket;
    const wakeAll = () => {
      for (const wake of this.#waiting) wake();
      this.#waiting.clear();
    };
    socket.on('error', () => {}); // 'close' follows.
    socket.on('message', (text) => {
      this.heard.push(JSON.parse(text));
      wakeAll();
    });
    /** Resolves to the close code. */
    this.closed = new Promise((resolve) => socket.on('close', resolve));
    socket.on('close', wakeAll);
  }

  /** The oldest message not yet taken that `wanted` accepts, or that has this type. */
  async next(wanted) {
    const fits = typeof wanted === 'string' ? ({ type }) => type === wanted : wanted;
    for (;;) {
      const message = this.heard.find((each) => !this.#taken.has(each) && fits(each));
      if (message) {
        this.#taken.add(message);
        return message;
      }
      if (this.#socket.readyState === WebSocket.CLOSED) throw new Error(`the connection closed before ${wanted}`);
      await new Promise((wake) => this.#waiting.add(wake));
    }
  }

  ask(type, fields = {}) {
    const request = { type, id: this.sent.length + 1, ...fields };
    this.sent.push(request);
    this.#socket.send(JSON.stringify(request));
    return this.next(({ id }) => id === request.id);
  }

  async ok(type, fields) {
    const reply = await this.ask(type, fields);
    assert.equal(reply.type, 'ok', `${type}: ${reply.message}`);
    return reply;
  }

  close() {
    this.#socket.close();
    return this.closed;
  }
}

/** Starts an online game by a challenge, and gives its id. */
export async function seat(x, o, terms = {}) {
  const { code } = await x.ok('challenge.create', { variant: 'classic', side: 'x', ...terms });
  return (await o.ok('challenge.accept', { code })).game_id;
}

/** One of the tries of a tactics.add. */
export const SOLVED_TACTIC = { variant: 'drop', number: 1, rating: 900, solved: true, age_s: 0 };

/** The fields of a game.upload in which this player has just beaten the computer. Each `number` has its own key. */
export function wonOnADevice({ account_key }, number = 0) {
  return {
    key: `made-on-a-device-${number}`,
    owner: account_key,
    variant: 'classic',
    x: {},
    o: { computer: 'easy' },
    moves: X_WINS,
    result: { winner: 'x', reason: 'line' },
    age_s: 0,
    duration_s: 30,
  };
}

/** Plays these moves in turn, starting at ply `first`. */
export async function play([x, o], game_id, moves, first = 0) {
  for (const [index, move] of moves.entries()) {
    const ply = first + index;
    await (ply % 2 === 0 ? x : o).ok('game.move', { game_id, ply, move });
  }
}
