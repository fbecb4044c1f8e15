// How the real server scales. Usage: scripts/bench scale [--rounds N] [NAME...]

import { parseArgs } from 'node:util';
import { arena, computer, deaf, restart, signIns, watchers } from './disturbances.js';
import { withGames } from './large.js';
import { LOAD_CORE, SERVER_CORE } from './rig.js';
import { growth, hold } from './sizes.js';

const SCENARIOS = new Map([
  ['growth', ['From 1,500 to 15,000 players', growth]],
  ['sign-ins', ['A storm of sign-ins', signIns]],
  ['restart', ['15,000 players reconnect after a restart', restart]],
  ['watchers', ['2,000 watchers of one game', watchers]],
  ['computer', ['200 games against the hard computer', computer]],
  ['deaf', ['100 clients that never read', deaf]],
  ['arena', ['An arena of 1,000 bots with 200 watchers', arena]],
  ['large', ['Long work on 300,000 games', withGames(300_000)]],
  ['huge', ['Long work on 3,000,000 games', withGames(3_000_000)]],
  ['hold', ['15,000 players for five minutes', hold]],
]);

const { values, positionals } = parseArgs({ options: { rounds: { type: 'string' } }, allowPositionals: true });
const names = positionals.length > 0 ? positionals : [...SCENARIOS.keys()];
const rounds = Number(values.rounds ?? 6);
if (!names.every((name) => SCENARIOS.has(name)) || !(Number.isInteger(rounds) && rounds >= 1 && rounds <= 50)) {
  console.error(`Give --rounds from 1 to 50, and choose from: ${[...SCENARIOS.keys()].join(' ')}`);
  process.exit(2);
}

console.log(`The server, with all its threads, is pinned to core ${SERVER_CORE}, and the load to core ${LOAD_CORE}.`);
for (const name of names) {
  const [title, run] = SCENARIOS.get(name);
  console.log(`${name}: ${title}`);
  await run(rounds);
}
