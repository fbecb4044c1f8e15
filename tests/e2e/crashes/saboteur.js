// Kills a server at random moments, and at the worst ones.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { readFileSync, statSync, watch } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';

const MOST_MOVES_OF_A_ROUND = 600;
const MOST_MOVES_TO_A_CHECKPOINT = 10_000;

/** With so many moves in the journal, the first write after a start trims it. */
const TRIMMED_AT = 8192;

export class Saboteur {
  kills = { underLoad: 0, atStart: 0, inCheckpoint: 0, atTrim: 0, beforeTrimCommitted: 0 };
  #server;
  #startMs = 30;
  #checkpointedAt = null;

  constructor(server) {
    this.#server = server;
  }

  async start() {
    const began = performance.now();
    Object.assign(this.#server, { port: 0, log: '' });
    await this.#server.start();
    this.#startMs = performance.now() - began;
  }

  /** As the server trims the journal, if it is about to; else perhaps at any moment of a start, or in its checkpoint. */
  async spoilStart() {
    const isFirst = this.kills.underLoad === 0;
    if (!isFirst && this.#isTrimDue()) {
      await this.#startUntil((signal) => this.#written('noughts.db-wal', signal));
      this.kills.atTrim++;
      if (this.#isTrimDue()) this.kills.beforeTrimCommitted++;
    } else if (randomInt(4) > 0 || isFirst) {
      const atRandom = () => setTimeout(Math.random() * this.#startMs);
      await this.#startUntil(isFirst || randomInt(3) > 0 ? atRandom : (signal) => this.#checkpoint(signal));
      this.kills.atStart++;
    }
  }

  /** After any number of moves and a moment more. A round that `aims` goes on until a checkpoint begins. */
  async spoilPlay(crowd, aims) {
    const watching = new AbortController();
    let left = aims ? MOST_MOVES_TO_A_CHECKPOINT : randomInt(1, MOST_MOVES_OF_A_ROUND);
    const moved = new Promise((resolve) => {
      crowd.onMove = () => --left === 0 && resolve(setTimeout(randomInt(5)));
    });
    const playing = crowd.start();
    const checkpoint = aims ? [this.#checkpoint(watching.signal)] : [];
    await Promise.race([moved, ...checkpoint, ...playing]).finally(() => watching.abort());
    await this.#kill();
    this.kills.underLoad++;
    for (const { reason } of await Promise.allSettled(playing)) {
      if (!/connection closed|ECONN|EPIPE|socket hang up/.test(reason.message)) throw reason;
    }
    await crowd.takeStock();
  }

  async #startUntil(moment) {
    const watching = new AbortController();
    const due = moment(watching.signal);
    this.#server.port = 0;
    const starting = this.#server.start().catch(() => {});
    await Promise.race([due, starting.then(() => setTimeout(100))]);
    watching.abort();
    await this.#kill();
    await starting;
  }

  async #kill() {
    assert.equal(await this.#server.kill(), null, `the server ended by itself:\n${this.#server.log}`);
    assert.doesNotMatch(this.#server.log, /^\S+ error /m);
    if (this.#wasInCheckpoint()) this.kills.inCheckpoint++;
  }

  /** In WAL mode, nothing else writes to the database itself. */
  #checkpoint(signal) {
    return this.#written('noughts.db', signal);
  }

  /** A watcher also hears of a change of owner, which SQLite makes on opening a file as root. */
  #written(name, signal) {
    const file = join(this.#server.data, name);
    const before = statSync(file).mtimeMs;
    return new Promise((resolve) => watch(file, { signal }, () => statSync(file).mtimeMs !== before && resolve()));
  }

  /** Whether the server had begun to write the database, and SQLite's WAL index shows frames still to be copied. */
  #wasInCheckpoint() {
    const [copied, attempted] = [96, 128];
    if (this.kills.underLoad === 0) return false;
    const before = this.#checkpointedAt;
    this.#checkpointedAt = statSync(join(this.#server.data, 'noughts.db')).mtimeMs;
    if (before === null || before === this.#checkpointedAt) return false;
    const index = readFileSync(join(this.#server.data, 'noughts.db-shm'));
    return index.length > attempted + 4 && index.readUInt32LE(attempted) > index.readUInt32LE(copied);
  }

  /** Reading only, so that the log is left for the server to recover. */
  #isTrimDue() {
    const database = join(this.#server.data, 'noughts.db');
    return Number(execFileSync('sqlite3', ['-readonly', database, 'SELECT count(*) FROM journal'])) >= TRIMMED_AT;
  }
}
