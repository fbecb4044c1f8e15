// The missile puzzle in `noughts play`.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Client } from '../support/client.js';
import { User } from '../support/command.js';
import { Server } from '../support/server.js';

const cellName = (row, col) => `${'abcdef'[col]}${row + 1}`;

test('a puzzle is solved by typing its cells', async (t) => {
  const server = await Server.startFor(t);
  const scout = await Client.signedIn(server);
  const { game_id } = await scout.ok('game.create', { variant: 'missile', seed: 2026 });
  const typed = [];
  for (let left = 2; left > 1; ) {
    const { ply, move, wins_in } = await scout.ok('game.hint', { game_id });
    await scout.ok('game.move', { game_id, ply, move });
    typed.push(cellName(move[0], move[1]) + ['', ' ', '-', ' to '][ply % 4] + cellName(move[2], move[3]));
    left = wins_in;
  }
  const output = await new User(t, server).ok(['play', '--puzzle', '2026'], ['hint', ...typed].join('\n'));
  assert.match(output, /Puzzle 2026: hard, par 16.* 6 {2}S {2}P {2}C .*sure to win in 16.*A launcher rose on [a-f]1/s);
  assert.match(output, new RegExp(`Solved in ${typed.length} moves. Par is 16.`));
});

test('mistakes are explained, and a sphere that waits is hit', async (t) => {
  const user = new User(t, await Server.startFor(t));
  const typed = ['f1', 'a5', 'cube b5', 'e6 e5', 'up', 'C D6', 'e6', 'c f6', 'c f5', 'rematch'];
  const output = await user.ok(['play', '--puzzle', '2026'], typed.join('\n'));
  assert.match(
    output,
    /No piece can step to f1.*Several pieces can step to a5.*The cube steps straight, and can go to c5, d6/s,
  );
  assert.match(
    output,
    /no piece on e6.*"up" is no move.*The cube went to d6.*flew over .*hit the sphere.*is lost.*Puzzle 2026/s,
  );
  assert.match(await user.ok(['games']), /missile +move 1 +your turn +par 16/);
  await user.refused(['play', '--puzzle', 'tricky'], /easy, medium, hard, daily, or a seed/);
});

test('the daily puzzle is taken up again, has no hints, and has a board', async (t) => {
  const user = new User(t, await Server.startFor(t));
  const idIn = (output) => /--resume (\w+)/.exec(output)[1];
  const first = await user.ok(['play', '--puzzle', 'daily'], 'hint\nquit\n');
  assert.match(first, /--resume \w+\s*$/);
  assert.match(first, /first attempt.*no hints/s);
  assert.equal(idIn(await user.ok(['play', '--puzzle', 'DAILY'])), idIn(first));
  assert.match(await user.ok(['play', '--variant', 'missile']), /Puzzle \d+/);
  assert.match(await user.ok(['play', '--puzzle']), /Puzzle \d+/);
  assert.match(await user.ok(['leaderboard', '--daily']), /Nobody is on this board/);
});
