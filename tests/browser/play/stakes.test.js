import assert from 'node:assert/strict';
import { Client, play as playByClients, seat } from '../../support/client.js';
import { draw } from '../support/history.js';
import { journey } from '../support/journey.js';
import { PHONE } from '../support/site.js';
import { cells, play, X_WINS } from '../support/visitor.js';

const CLOCK = { time: { initial_s: 300, increment_s: 0 } };

journey('a rated invitation needs an account, and its result shows ratings, points and profiles', async (site) => {
  const [ada, bo] = await site.people('Ada', 'Bo');
  const [x, o, stranger] = await Promise.all([site.visitor({ as: ada }), site.visitor({ as: bo }), site.visitor()]);
  await x.setUp('A friend', {});
  await x.pick('X, first');
  await x.page.getByRole('checkbox', { name: 'Rated' }).check();
  await x.press('Get an invitation link');
  const link = await x.field('Invitation link').inputValue();
  await stranger.page.goto(link);
  await stranger.sees('A rated game needs an account');
  await o.page.goto(link);
  await o.press('Join');

  await o.seat('X').getByText('1500? provisional').waitFor();
  assert.equal(await o.link('Ada').count(), 0);
  await play([x, o], X_WINS);
  await x.sees('Rating 1662 (+162) · +2 points');
  await o.sees('Rating 1338 (−162) · No points');
  await o.page.reload();
  await o.seat('X').getByText('+162').waitFor();
  await o.link('Ada').click();
  await o.sees('Against you');
});

journey('an unrated draw gives a point, and a game with a guest gives nothing', async (site) => {
  const [ada, bo] = await site.people('Ada', 'Bo');
  const visitor = await site.visitor({ as: ada, at: `game/${await draw(ada, bo)}` });
  await visitor.sees('+1 point');
  assert.equal(await visitor.page.getByText('Rating').count(), 0);

  await visitor.open(`game/${await draw(ada, await Client.signedIn(site.server))}`);
  await visitor.sees('It’s a draw');
  assert.equal(await visitor.page.getByText('point').count(), 0);
});

journey('a clock that runs out shows as low, and loses the game', async (site) => {
  const [ada, bo] = await site.people('Ada', 'Bo');
  const id = await seat(ada, bo, { time: { initial_s: 2, increment_s: 0 } });
  await playByClients([ada, bo], id, cells('0,0 1,1'));
  const visitor = await site.visitor({ as: ada, at: `game/${id}` });
  await visitor.sees('You ran out of time');
  const clocks = await visitor.page
    .getByRole('timer')
    .evaluateAll((all) => all.map((clock) => [clock.textContent, clock.dataset.low]));
  assert.deepEqual(clocks, [
    ['0:02.0', 'false'],
    ['0:00.0', 'true'],
  ]);
});

journey('a draw that is agreed early says why it gives no points', async (site) => {
  const [ada, bo] = await site.people('Ada', 'Bo');
  const game_id = await seat(ada, bo);
  const x = await site.visitor({ as: ada, at: `game/${game_id}` });
  await x.move(0, 0);
  await bo.next('game.moved');
  await bo.ok('game.move', { game_id, ply: 1, move: [1, 1] });
  await bo.ok('game.draw', { game_id });
  await x.press('Accept draw');
  await x.sees('Both players agreed, too early for points');
  assert.match(await x.page.locator('.gains').textContent(), /^No points/);
});

journey('a clock stands while the connection is lost', async (site) => {
  const { x, o } = await site.game({ time: 'Clock', x: { prepare: (context) => context.clock.install() } });
  await play([x, o], '0,0 1,1');
  const clock = x.seat('X').locator('[role=timer][data-running=true]');
  await clock.waitFor();
  await site.crash();
  await x.sees('Reconnecting');
  await x.page.clock.runFor(1000);
  const atLoss = await clock.textContent();
  await x.page.clock.runFor(5000);
  assert.equal(await clock.textContent(), atLoss);
});

journey('a phone shows a waiting player and my unfinished game at once, and no button moves', async (site) => {
  const [ada, bo, cy] = await site.people('Ada', 'Bo', 'Cy');
  const visitor = await site.visitor({ as: ada, viewport: PHONE });
  await visitor.sees('Nobody is waiting');
  await visitor.page.evaluate(() => document.fonts.ready);
  const before = await visitor.button('Play online').boundingBox();

  await cy.ok('queue.join', { variant: 'super', time: { initial_s: 300, increment_s: 3 } });
  await seat(ada, bo);
  for (const nudge of ['Your move Bo', 'Wants to play Cy 5 min + 3 s']) {
    const { y, height } = await visitor.link(nudge).boundingBox();
    assert.ok(y >= 0 && y + height <= PHONE.height, `${nudge} is at ${y}`);
  }
  assert.deepEqual(await visitor.button('Play online').boundingBox(), before);
  await visitor.link('Wants to play Cy').click();
  await visitor.page.getByRole('grid', { name: 'Super board' }).waitFor();
});

journey('a second game with a clock asks first, unless the first one still waits for its players', async (site) => {
  const [ada, bo, cy] = await site.people('Ada', 'Bo', 'Cy');
  await bo.ok('game.look');
  const game_id = await seat(ada, bo, CLOCK);
  const visitor = await site.visitor({ as: ada });
  await visitor.press('Play online');
  await visitor.link('Stop looking').click();

  await bo.ok('game.look', { game_id });
  await playByClients([ada, bo], game_id, cells('0,0 1,1'));
  await visitor.press('Play online');
  await visitor.sees('Your game against Bo');
  await visitor.press('Play both');
  await visitor.sees('Looking for a player');

  const { code } = await cy.ok('challenge.create', { variant: 'classic', to: 'Ada', ...CLOCK });
  await visitor.visit(`join/${code}`);
  await visitor.press('Join');
  await visitor.answer('Not now');
  await visitor.goHome();
  await visitor.openChallenges();
  await visitor.answer('Accept');
  await visitor.page.getByRole('link', { name: 'Back to that game' }).click();
  await visitor.move(0, 1);
  assert.equal((await ada.ok('game.list')).games.length, 1);
});

journey('signing out while a clock runs asks first, and names the game', async (site) => {
  const [ada, bo] = await site.people('Ada', 'Bo');
  await playByClients([ada, bo], await seat(ada, bo, CLOCK), cells('0,0 1,1'));
  const visitor = await site.visitor({ as: ada, at: 'account' });
  await visitor.press('Sign out');
  await visitor.sees('Your game against Bo (Classic · 5 min)');
  await visitor.answer('Not now');
  await visitor.press(/^Sign out$/);
  await visitor.answer('Sign out anyway');
  await visitor.page.getByRole('banner').getByRole('link', { name: 'Sign in' }).waitFor();
});
