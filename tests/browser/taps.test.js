import assert from 'node:assert/strict';
import { play, seat, X_WINS } from '../support/client.js';
import { journey } from './support/journey.js';
import { fakeClock, recordRequests } from './support/probes.js';
import { PHONE } from './support/site.js';
import { doubleTap } from './support/taps.js';

journey('a double tap joins, moves, offers and accepts once, and does nothing else', async (site) => {
  const [ada, bob] = await site.people('Ada', 'Bob');
  const { code } = await bob.ok('challenge.create', { variant: 'classic', side: 'o' });
  const requests = recordRequests();
  const x = await site.visitor({ as: ada, at: `join/${code}`, viewport: PHONE, realTaps: true, ...requests });
  await doubleTap(x.button('Join'));
  const { id: game_id } = (await bob.next('game.started')).game;
  await doubleTap(x.cell(0, 0, 'empty'));
  await bob.next('game.moved');
  assert.equal(await x.page.locator('.note').count(), 0);
  await bob.ok('game.move', { game_id, ply: 1, move: [1, 1] });

  await doubleTap(x.button('Resign'));
  await doubleTap(x.button('Keep playing'));
  await doubleTap(x.button('Offer draw'));
  await x.sees('You offered a draw');
  await bob.ok('game.draw', { game_id });
  await doubleTap(x.button('Rematch'));
  await x.sees('You offered a rematch');
  await bob.ok('game.decline', { game_id });
  await bob.ok('game.rematch', { game_id });
  await doubleTap(x.button('Accept rematch'));
  await x.sees('You are O');
  await doubleTap(x.button('Mute sounds'));
  assert.equal(await x.button('Mute sounds').getAttribute('aria-pressed'), 'true');

  const acts = requests.sent
    .map(({ type }) => type)
    .filter((type) => /accept|move|draw|decline|resign|abort|rematch/.test(type));
  assert.deepEqual(acts, ['challenge.accept', 'game.move', 'game.draw', 'game.rematch', 'game.rematch']);
});

journey('a button that has just come ignores a tap, but the board takes one right after a move', async (site) => {
  const [ada, bob] = await site.people('Ada', 'Bob');
  const game_id = await seat(ada, bob);
  await play([ada, bob], game_id, X_WINS.slice(0, 2));
  const x = await site.visitor({ as: ada, at: `game/${game_id}`, realTaps: true, prepare: fakeClock });
  await x.move(0, 1);
  await bob.next(({ position }) => position?.ply === 3);
  await x.page.clock.pauseAt(Date.now() + 3000);

  await bob.ok('game.move', { game_id, ply: 3, move: [1, 1] });
  await x.sees('Your turn');
  await bob.ok('game.draw', { game_id });
  await x.button('Accept draw').click({ force: true });
  await x.cell(0, 2).click({ force: true });
  assert.equal((await bob.next('game.over')).result.reason, 'line');
});
