// A small crowd in a process of its own, whose moves show what something else does to other games.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PROBE } from './rig.js';
import { judgeRatio, note } from './verdicts.js';

/** Flags for players who only play, until they are stopped. */
export const ONLY_PLAY = { watchers: 0, 'sign-ins': 0, reads: 0, 'warm-up': 0, seconds: 600 };

export class Probe {
  #load;
  #trace;
  #periods = [];
  #moves = [];

  /** Many slow games, so that a stall does not keep the moves that would show it from being sent. */
  static async start(rig) {
    const probe = new Probe();
    probe.#trace = join(rig.dir, 'probe.csv');
    const flags = { players: PROBE, variant: 'super', think: 300, 'warm-up': 1, trace: probe.#trace };
    probe.#load = await rig.bench('probe', { ...ONLY_PLAY, ...flags }).ready();
    return probe;
  }

  /** Counts the moves that are sent while `wait` runs as being of this kind. */
  async during(kind, wait) {
    const from = Date.now();
    await wait();
    this.#periods.push({ kind, from, to: Date.now() });
  }

  async stop() {
    const report = await this.#load.stop();
    const lines = readFileSync(this.#trace, 'utf8').trim().split('\n').slice(1);
    this.#moves = lines.map((line) => line.split(',').map(Number));
    return report;
  }

  figures(kind) {
    const periods = this.#periods.filter((period) => period.kind === kind);
    const times = this.#moves
      .filter(([sent]) => periods.some(({ from, to }) => sent >= from && sent < to))
      .map(([, time]) => time)
      .sort((one, another) => one - another);
    const at = (share) => times[Math.ceil(share * times.length) - 1];
    return { count: times.length, p50: at(0.5), p99: at(0.99), worst: at(1) };
  }

  judge() {
    const [calm, disturbed] = [this.figures('calm'), this.figures('disturbed')];
    note(`${calm.count} calm and ${disturbed.count} disturbed moves; worst ${calm.worst} and ${disturbed.worst} ms`);
    judgeRatio('median, ms', calm.p50, disturbed.p50, 2);
    judgeRatio('99th percentile, ms', calm.p99, disturbed.p99, 2);
  }
}
