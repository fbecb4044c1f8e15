// Players who keep a server busy until it goes, and carry on when it is back.

import assert from 'node:assert/strict';
import { randomInt } from 'node:crypto';
import { Client, PASSWORD, play, seat, X_WINS } from '../../support/client.js';

const TABLES = 16;

/** Under a pair's 50 of a day, after which games give no points. */
const GAMES_OF_A_PAIR = 45;

const pick = (choices) => choices[randomInt(choices.length)];
const isNamed = (name) => (answer) => assert.equal(answer.user?.name, name);
const isRefused = (code) => (answer) => assert.equal(answer.code, code);

export class Crowd {
  /** The names of all who have sat at a table. */
  players = [];
  /** Called after each acknowledged move. */
  onMove = () => {};
  #tables = Array.from({ length: TABLES }, (_, number) => ({ number, accounts: [], games: 0 }));
  #clients = [];
  #names = 0;
  #server;
  #ledger;

  constructor(server, ledger) {
    this.#server = server;
    this.#ledger = ledger;
  }

  /** Promises that are rejected when the server goes, or misbehaves. */
  start() {
    return [...this.#tables.map((table) => this.#playAt(table)), this.#comeAndGo()];
  }

  /** Enters in the ledger all that the server had said when it went. */
  async takeStock() {
    for (const client of this.#clients.splice(0)) {
      await client.close();
      this.#ledger.read(client);
    }
  }

  /** Ends the games whose clocks would run, so that the standings hold still. */
  async leave() {
    for (const { accounts } of this.#tables.filter((table) => table.accounts.length > 0)) {
      const client = await this.#signIn('auth.resume', { token: accounts[0].token });
      for (const { game } of client.games) await client.ok('game.resign', { game_id: game.id });
      await client.close();
    }
    await this.takeStock();
  }

  async #signIn(type, fields) {
    const client = await Client.connect(this.#server);
    this.#clients.push(client);
    const { token, user, games } = await client.ok(type, fields);
    return Object.assign(client, { token, user, games });
  }

  #keepsToken({ token, user }) {
    this.#ledger.expect(`token ${token}`, 'auth.resume', { token }, isNamed(user.name));
  }

  async #register(table) {
    const name = `Player ${++this.#names}`;
    const client = await this.#signIn('auth.register', { name, password: PASSWORD });
    table.accounts.push({ token: client.token });
    this.players.push(name);
    this.#keepsToken(client);
    await client.close();
  }

  async #playAt(table) {
    for (;;) {
      while (table.accounts.length < 2) await this.#register(table);
      const pair = [];
      for (const { token } of table.accounts) pair.push(await this.#signIn('auth.resume', { token }));
      let last = pair[0].games[0]?.game;
      if (last) await this.#playOut(pair, last);
      while (table.games < GAMES_OF_A_PAIR) {
        await this.#meet(pair, table, last);
        last = (await pair[0].next('game.started')).game;
        await this.#playOut(pair, last);
      }
      Object.assign(table, { accounts: [], games: 0 });
      for (const client of pair) await client.close();
    }
  }

  /** By the queue, a rematch or a challenge. Each table has its own time, so that the queue keeps it together. */
  async #meet(pair, table, last) {
    const time = { initial_s: 3600 + table.number, increment_s: 1 };
    if (++table.games === 1) {
      for (const client of pair) await client.ok('queue.join', { variant: 'classic', time });
    } else if (last && randomInt(3) === 0) {
      for (const client of pair) await client.ok('game.rematch', { game_id: last.id });
    } else {
      const variant = pick(['classic', 'classic', 'super']);
      await seat(...pair, { variant, side: 'random', rated: randomInt(4) > 0, time: pick([time, null]) });
    }
  }

  async #playOut(pair, { id: game_id, players, position: first }) {
    for (let position = first; position.turn; ) {
      const { ply, turn, legal } = position;
      const mover = pair.find(({ user }) => user.name === players[turn].name);
      if (randomInt(50) === 0) return mover.ok('game.resign', { game_id });
      await mover.ok('game.move', { game_id, ply, move: pick(legal) });
      this.onMove();
      ({ position } = await mover.next((event) => event.game_id === game_id && event.position?.ply === ply + 1));
    }
  }

  async #organise(guest) {
    const terms = { name: 'Cup', format: 'swiss', rounds: 3, variant: 'classic', time: { quick_s: 5 } };
    const { code } = await guest.ok('tournament.create', terms);
    const expect = (what, check) =>
      this.#ledger.expect(`${what} of ${code}`, 'tournament.get', { code }, ({ tournament }) => check(tournament));
    await guest.ok('tournament.join', { code, nickname: 'Nick' });
    expect('entry', ({ standings }) => assert.equal(standings[0]?.name, 'Nick'));
    await guest.ok('tournament.end', { code });
    expect('end', ({ state }) => assert.equal(state, 'over'));
  }

  /** Guests who make all the other kinds of change. */
  async #comeAndGo() {
    const ledger = this.#ledger;
    for (;;) {
      const guest = await this.#signIn('auth.guest');
      const { token } = guest;
      this.#keepsToken(guest);
      await guest.ok('settings.set', { theme: 'dark' });
      ledger.expect(`theme ${token}`, 'auth.resume', { token }, ({ settings }) =>
        assert.equal(settings?.theme, 'dark'),
      );

      const { code } = await guest.ok('challenge.create', { variant: 'gomoku' });
      if (randomInt(2) === 0) {
        ledger.expect(`challenge ${code}`, 'challenge.get', { code }, ({ challenge }) => assert.ok(challenge));
      } else {
        await guest.ok('challenge.cancel', { code });
        ledger.expect(`challenge ${code}`, 'challenge.get', { code }, isRefused('not_found'));
      }

      await this.#organise(guest);

      // A game that is left has moves that only the journal holds, until it is trimmed.
      const { game_id } = await guest.ok('game.create', { variant: 'classic', x: {}, o: { name: 'Friend' } });
      await play([guest, guest], game_id, X_WINS.slice(0, 4));

      if (randomInt(2) === 0) {
        for (const fact of ['token', 'theme']) ledger.forget(`${fact} ${token}`);
        await guest.ok('auth.logout');
        ledger.expect(`token ${token}`, 'auth.resume', { token }, isRefused('bad_credentials'));
      } else if (randomInt(8) === 0) {
        const name = `Player ${++this.#names}`;
        for (const fact of ['token', 'theme']) ledger.forget(`${fact} ${token}`);
        this.#keepsToken(await guest.ok('auth.register', { name, password: PASSWORD }));
        ledger.expect(`token ${token}`, 'auth.resume', { token }, isRefused('bad_credentials'));
        ledger.expect(`password of ${name}`, 'auth.login', { name, password: PASSWORD }, isNamed(name));
      }
      await guest.close();
    }
  }
}
