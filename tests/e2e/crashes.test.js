// kill -9 under load, round after round on one data directory. NOUGHTS_CRASH_ROUNDS says how many.

import assert from 'node:assert/strict';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { succeeds } from '../support/operator.js';
import { Server, scratchDir } from '../support/server.js';
import { Crowd } from './crashes/crowd.js';
import { Ledger } from './crashes/ledger.js';
import { assertStandings } from './crashes/recount.js';
import { Saboteur } from './crashes/saboteur.js';

const ROUNDS = Number(process.env.NOUGHTS_CRASH_ROUNDS ?? 5);
const isData = (path) => !path.endsWith('.sock');

test(`${ROUNDS} rounds of kill -9 lose nothing that anyone was told, and the standings equal a recount`, async (t) => {
  assert.ok(Number.isInteger(ROUNDS) && ROUNDS >= 2, 'NOUGHTS_CRASH_ROUNDS must be a whole number from 2');
  const [server, older] = [new Server(), new Server({ data: join(scratchDir(), 'older') })];
  t.after(() => Promise.all([server.kill(), older.kill()]));
  const [ledger, saboteur] = [new Ledger(), new Saboteur(server)];
  const crowd = new Crowd(server, ledger);

  for (let round = 1; round <= ROUNDS; round++) {
    if (round === ROUNDS) cpSync(server.data, older.data, { recursive: true, filter: isData });
    await saboteur.spoilStart();
    await saboteur.start();
    assert.deepEqual(await ledger.checkLatest(server), [], `before round ${round}`);
    await saboteur.spoilPlay(crowd, round % 20 === 10);
  }

  await older.start();
  const missed = await ledger.checkLatest(older);
  assert.match(missed.join('\n'), /^game /m, 'a copy from before the last round must fail the check');

  await saboteur.start();
  await crowd.leave();
  assert.deepEqual(await ledger.checkAll(server), []);
  const results = await assertStandings(server, crowd.players, ledger.games);
  await succeeds(t, 'check', '--data', server.data);

  const moves = [...ledger.games.values()].reduce((sum, game) => sum + game.moves.length, 0);
  const sizes = { moves, games: ledger.games.size, results, players: crowd.players.length, facts: ledger.size };
  t.diagnostic(JSON.stringify({ ...sizes, missedByOlderCopy: missed.length, kills: saboteur.kills }));
  assert.ok(results > 0);
  if (ROUNDS >= 100) assert.ok(saboteur.kills.inCheckpoint > 0 && saboteur.kills.atTrim > 0, 'the aim is off');
});
