import assert from 'node:assert/strict';
import { Client } from '../../support/client.js';
import { journey } from '../support/journey.js';
import { holdMessages, misfits } from '../support/probes.js';
import { doubleTap } from '../support/taps.js';
import { play } from '../support/visitor.js';

const SMALL_PHONE = { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true };

async function atOneDevice(site, options) {
  const guest = await Client.signedIn(site.server);
  const seats = { x: { name: 'Ada' }, o: { name: 'Bo' } };
  const { game_id } = await guest.ok('game.create', { variant: 'drop', ...seats });
  const both = await site.visitor({ as: guest, at: `game/${game_id}`, ...options });
  await both.sees('Ada to play');
  return both;
}

journey('a click anywhere in a column plays there, until it is full, and the review shows it', async (site) => {
  const both = await site.visitor();
  await both.playHere({ game: 'Drop' });
  await both.cell(1, 0).hover();
  await both.cell(5, 0).locator('.ghost').waitFor();
  await play([both], '0,0 5,0 2,0 0,0 4,0 3,0');
  await both.cell(0, 0, 'O, last move, column full').click({ force: true });
  await both.sees('That column is full');
  await play([both], '0,1 0,1 0,2 0,2 0,3');
  await both.sees('Player One won!');
  await both.sees('4 in a row.');
  assert.equal(await both.page.locator('.strikes path').count(), 1);
  await both.visit(`${new URL(both.page.url()).pathname.replace('/game', 'review')}?move=8`);
  await both.cell(4, 1, 'O, last move').waitFor();
});

journey('on the smallest phone one tap plays, and the mark is in place before the server answers', async (site) => {
  const { prepare, release } = holdMessages(({ type }) => type === 'game.moved');
  const both = await atOneDevice(site, { ...SMALL_PHONE, prepare });
  assert.deepEqual(await both.page.evaluate(misfits), []);
  await both.cell(0, 6).tap();
  await both.cell(5, 6, 'X, not sent yet').waitFor();
  release();
  await both.sees('Bo to play');
});

journey('a mark falls from the top row, unless motion is reduced', async (site) => {
  for (const [reducedMotion, row] of [
    ['no-preference', 0],
    ['reduce', 5],
  ]) {
    const both = await atOneDevice(site, { reducedMotion });
    const devtools = await both.page.context().newCDPSession(both.page);
    await devtools.send('Animation.setPlaybackRate', { playbackRate: 0 });
    await both.move(2, 3);
    const mark = await both.cell(5, 3, 'X').locator('> .mark').boundingBox();
    assert.ok(Math.abs(mark.y - (await both.cell(row, 3).boundingBox()).y) < 2, reducedMotion);
  }
});

journey('left and right choose a column, and each cell says where a mark would land', async (site) => {
  const both = await atOneDevice(site);
  for (const key of ['ArrowLeft', 'ArrowLeft', 'Enter']) await both.page.keyboard.press(key);
  await both.page.locator('[aria-live]').getByText('X played row 6, column 3.').waitFor();
  await both.cell(3, 2, 'empty, a mark lands in row 5').and(both.page.locator(':focus')).waitFor();
  await both.cell(4, 2).locator('.ghost').waitFor();
});

journey('a double tap at one device plays one move, even across two cells of a column', async (site) => {
  const both = await atOneDevice(site, { viewport: SMALL_PHONE.viewport, realTaps: true });
  await doubleTap(both.cell(1, 1), { slip: 28 });
  await both.move(0, 5);
  await both.cell(5, 5, 'O').waitFor();
  assert.equal(await both.cell(4, 1, 'empty').count(), 1);
});
