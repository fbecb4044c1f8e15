// Runs the real `noughts`, or any other program, as a user would.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { Client, PASSWORD } from './client.js';
import { program, scratchDir } from './server.js';

export const NOUGHTS = program('noughts');

const HUNG_AFTER_MS = 180_000;

/** Words as one command for the shell. */
export const shell = (...words) => words.map((word) => `'${word.replaceAll("'", "'\\''")}'`).join(' ');

export class Command {
  stdout = '';
  stderr = '';
  /** Both, as they came. */
  output = '';
  #read = 0;
  #child;
  #wake = () => {};
  #closed = false;

  /** Starts a program that is ended with the test `t`. */
  constructor(t, [file, ...args], env = {}) {
    const inherited = Object.entries(process.env).filter(([name]) => !/^(NOUGHTS_|NO_COLOR)/.test(name));
    const all = { ...Object.fromEntries(inherited), TERM: 'xterm', ...env };
    this.#child = spawn(file, args, { env: all, timeout: HUNG_AFTER_MS, killSignal: 'SIGKILL' });
    this.#child.stdin.on('error', () => {}); // A program may end before it has read everything.
    for (const stream of ['stdout', 'stderr']) {
      this.#child[stream].setEncoding('utf8').on('data', (text) => {
        this[stream] += text;
        this.output += text;
        this.#wake();
      });
    }
    /** Resolves to this command, with its `status`. */
    this.ended = once(this.#child, 'close').then(([status]) => {
      this.#closed = true;
      this.#wake();
      return Object.assign(this, { status });
    });
    t.after(() => this.kill());
  }

  get pid() {
    return this.#child.pid;
  }

  type(text) {
    this.#child.stdin.write(text);
  }

  /** Gives the program all its input, and waits for its end. */
  finish(input = '') {
    this.#child.stdin.end(input);
    return this.ended;
  }

  kill(signal = 'SIGTERM') {
    this.#child.kill(signal);
    return this.ended;
  }

  /** The first match in the output after the last one that this gave. */
  async says(pattern) {
    for (;;) {
      const match = pattern.exec(this.output.slice(this.#read));
      if (match) {
        this.#read += match.index + match[0].length;
        return match;
      }
      assert.ok(!this.#closed, `it ended without saying ${pattern}:\n${this.output}`);
      await new Promise((wake) => {
        this.#wake = wake;
      });
    }
  }
}

/** Someone with a home of their own, who uses `noughts` with one server. */
export class User {
  #t;

  constructor(t, server, env = {}) {
    this.#t = t;
    this.env = { XDG_STATE_HOME: scratchDir(), NOUGHTS_URL: server?.url ?? '', ...env };
  }

  static async signedUp(t, server, name) {
    const user = new User(t, server);
    await user.ok(['signup', name], `${PASSWORD}\n`);
    return user;
  }

  start(args) {
    return new Command(this.#t, [NOUGHTS, ...args], this.env);
  }

  /** Starts on a pseudo-terminal. */
  inTerminal(args, env = {}) {
    const words = ['script', '--quiet', '--return', '--command', `exec ${shell(NOUGHTS, ...args)}`, '/dev/null'];
    return new Command(this.#t, words, { ...this.env, SHELL: '/bin/sh', ...env });
  }

  /** Runs to a good end, and gives the standard output. */
  async ok(args, input) {
    const { status, stdout, output } = await this.start(args).finish(input);
    assert.equal(status, 0, output);
    return stdout;
  }

  /** Runs, and expects it to fail with this complaint. */
  async refused(args, complaint, input) {
    const { status, stderr } = await this.start(args).finish(input);
    assert.match(stderr, complaint);
    assert.ok([1, 2].includes(status), `status ${status}`);
  }
}

/** The person Ada, and the environment of her bot Marvin. */
export async function botOwner(server) {
  const ada = await Client.person(server, 'Ada');
  const { token } = await ada.ok('bot.create', { name: 'Marvin' });
  return { ada, token, env: { NOUGHTS_URL: server.url, NOUGHTS_TOKEN: token } };
}

/** Challenges Marvin, and gives the game that comes of it. */
export async function challengeMarvin(client, terms) {
  const time = { initial_s: 600, increment_s: 0 };
  const { code } = await client.ok('challenge.create', { to: 'Marvin', side: 'x', time, ...terms });
  return client.next((message) => message.type === 'game.started' && message.code === code);
}

/** Plays the first legal move until the game ends, and gives its result. */
export async function playOut(client, { game, you }) {
  for (let { position } = game; ; ) {
    if (you.includes(position.turn)) {
      await client.ask('game.move', { game_id: game.id, ply: position.ply, move: position.legal[0] });
    }
    const event = await client.next(({ type, game_id }) => /^game\.(moved|over)$/.test(type) && game_id === game.id);
    if (event.type === 'game.over') return event.result;
    position = event.position;
  }
}

/** Asserts that a game was played to its end on the board. */
export const assertPlayedOut = ({ reason }) => assert.match(reason, /^(line|full|count)$/);
