// What the default crowd of `noughts bench` costs, by its size and over time.

import { CROWD, Rig } from './rig.js';
import { judgeErrors, judgeRatio, note, percentiles } from './verdicts.js';

const MIB = 1024 * 1024;

/** The warm-up is longer than a game, so that games end as often as they start. */
async function crowdOf(players, warmUp, seconds) {
  const flags = { players, 'warm-up': warmUp, seconds };
  const report = await Rig.with((rig) => rig.bench('crowd', flags, { metrics: true }).report());
  const { moves, games, server, latency_ms } = report;
  note(`${players} players: ${moves} moves and ${games} games in ${seconds} s; ${percentiles(latency_ms.move)}`);
  note(
    `  the server uses ${server.cores} cores and ${(server.last_bytes / MIB).toFixed(1)} MiB, the load ${report.own_cores} cores`,
  );
  return report;
}

export async function hold() {
  const report = await crowdOf(CROWD, 60, 300);
  judgeErrors([report]);
  const { first_bytes, last_bytes } = report.server;
  judgeRatio('MiB in the first and the last 100 s', first_bytes / MIB, last_bytes / MIB, 1.02);
}

export async function growth() {
  const [few, many] = [await crowdOf(CROWD / 10, 30, 25), await crowdOf(CROWD, 30, 25)];
  judgeErrors([few, many]);
  judgeRatio('µs of CPU a move', few.server.cpu_us_per_move, many.server.cpu_us_per_move, 1.25);
  judgeRatio('KiB a client', few.server.bytes_per_client / 1024, many.server.bytes_per_client / 1024, 1.25);
}
