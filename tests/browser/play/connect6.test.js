import assert from 'node:assert/strict';
import { seat } from '../../support/client.js';
import { journey } from '../support/journey.js';
import { misfits } from '../support/probes.js';

journey('the status counts the marks of each turn from the first on, on the smallest phone', async (site) => {
  const [ada, bob] = await site.people('Ada', 'Bob');
  const game_id = await seat(ada, bob, { variant: 'connect6', time: { initial_s: 600, increment_s: 5 } });
  const phone = { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true };
  const [x, o] = await Promise.all([ada, bob].map((as) => site.visitor({ as, at: `game/${game_id}`, ...phone })));
  for (const [col, [player, left]] of [
    [x, '1 mark'],
    [o, '2 marks'],
    [o, '1 mark'],
    [x, '2 marks'],
    [x, '1 mark'],
    [o, '2 marks'],
  ].entries()) {
    await player.sees('Your turn');
    await player.sees(`${left} left this turn.`);
    if (col < 3) await player.sees(/Next mark within \d+ s/);
    assert.deepEqual(await player.page.evaluate(misfits), []);
    await player.cell(9, col).and(player.page.locator('[aria-disabled=false]')).tap();
    await player.sees('Tap it again');
    await player.cell(9, col).tap();
    await player.cell(9, col, player === x ? 'X' : 'O').waitFor();
  }
  await o.move(9, 6);
  await x.cell(9, 6, 'O').waitFor();
  assert.equal(await x.page.locator('[data-last=true]').count(), 2, 'both marks of the last turn are ringed');
});

journey('a player whose first mark is unsent is told to wait with the second', async (site) => {
  const [ada, bob] = await site.people('Ada', 'Bob');
  const game_id = await seat(ada, bob, { variant: 'connect6' });
  await ada.ok('game.move', { game_id, ply: 0, move: [9, 9] });
  const o = await site.distantVisitor({ as: bob, at: `game/${game_id}`, realTaps: false });
  await o.sees('2 marks left this turn.');
  o.line.stall();
  await o.cell(0, 0).click();
  await o.sees('Place the next mark once it has gone.');
});
