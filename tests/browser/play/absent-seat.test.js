// Nobody at a shared device can give a result to an account that has left it.

import assert from 'node:assert/strict';
import { PASSWORD } from '../../support/client.js';
import { journey } from '../support/journey.js';
import { play } from '../support/visitor.js';

/** Ada's device, at which Bo has signed in without being remembered, and is to move. */
async function gameWithBo(site) {
  const [ada, bo] = await site.people('Ada', 'Bo');
  const device = await site.visitor({ as: ada, at: 'new?here=yes' });
  await device.pick('Classic');
  await device.press(/Ada\W+plays X/);
  await device.signInFor('O', 'Bo', PASSWORD);
  await device.sees('This game counts');
  await device.press('Start the game');
  await play([device], '0,0 1,0 0,1');
  await device.sees('Bo to play');
  return { device, bo, game_id: device.page.url().split('/').at(-1) };
}

journey('the list of saved games can only delete an absent player’s game, which counts for nobody', async (site) => {
  const { device, bo } = await gameWithBo(site);
  await device.open('saved');
  await device.button('Delete').waitFor();
  assert.deepEqual(await device.page.getByRole('table').getByRole('button').allTextContents(), ['Rename', 'Delete']);
  await device.press('Delete');
  await device.answer('Delete');
  assert.equal((await bo.next('game.over')).result.reason, 'aborted');
  assert.equal((await bo.ok('user.get')).stats.games, 0);
});

journey('a game that was left open asks for the password before a resignation, a draw or a move', async (site) => {
  const { device, bo, game_id } = await gameWithBo(site);
  const confirm = (name) => device.press(name).then(() => device.answer(name));
  let now = Date.now();
  for (const act of [
    () => confirm('Resign'),
    () => confirm('Draw'),
    () => device.goHome().then(() => device.answer('Resign')),
    () => device.move(2, 2),
  ]) {
    await device.sees('Bo to play');
    now += 11 * 60_000;
    await device.page.clock.setFixedTime(now);
    await act();
    await device.sees(/It counts for Bo|Ada won|a draw$|Ada to play/);
    const { game } = await bo.ok('game.get', { game_id });
    assert.deepEqual([game.result, game.moves.length], [null, 3]);
    await device.press('Sign in to play on');
    await device.fill({ Password: PASSWORD });
    await device.answer(/^Sign in$/);
  }
  await confirm('Resign');
  await device.sees('Ada won!');
});
