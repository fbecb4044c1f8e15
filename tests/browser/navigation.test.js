import assert from 'node:assert/strict';
import { beat } from './support/history.js';
import { journey } from './support/journey.js';
import { holdMessages, misfits } from './support/probes.js';
import { WIDE } from './support/site.js';

const NARROW = { width: 320, height: 568 };
const PLACES = ['Play', 'Learn', 'Compete', 'Me'];
const WAYS = ['Play online', 'Puzzle', 'Play the computer', 'Play a friend', 'Two players here'];

const bar = ({ page }) => page.getByRole('navigation', { name: 'Places' });
const isIn = (visitor, place) => visitor.place(place).and(visitor.page.locator('[aria-current]')).waitFor();

journey('each place leads to its screens and stays marked on them, also after Back and a reload', async (site) => {
  const [ada, [bo]] = [await site.admin('Ada'), await site.people('Bo')];
  const game = await beat(ada, bo);
  const visitor = await site.visitor({ as: ada });
  const { page } = visitor;
  const heading = (name) => page.getByRole('heading', { level: 1, name }).waitFor();

  for (const [place, screens] of Object.entries({
    Learn: ['guide', 'tactics', 'puzzle', 'ladder', 'replays', 'analysis'],
    Compete: ['tournaments', 'join', 'leaderboard', 'watch', 'bots'],
    Me: ['saved', 'players/Ada', 'achievements', 'rewards', 'mark', 'settings', 'account', 'admin'],
  })) {
    await visitor.place(place).click();
    for (const path of screens) {
      await page.locator(`main a[href="${site.server.url}/${path}"]`).click();
      await page.locator('.entries').waitFor({ state: 'detached' });
      await isIn(visitor, place);
      await page.goBack();
    }
  }
  await page.reload();
  await heading('Ada');
  assert.equal(await visitor.place('Me').getAttribute('aria-current'), 'page');
  await page.goBack();
  await heading('Compete');

  for (const [place, path] of [
    ['Play', `game/${game}`],
    ['Learn', `review/${game}`],
    ['Compete', 'players/Bo'],
    ['Me', 'players/Ada/achievements'],
  ]) {
    await visitor.visit(path);
    await isIn(visitor, place);
    assert.equal(await bar(visitor).locator('[aria-current]').count(), 1);
  }

  for (const [link, opponent] of [
    ['Set it up', 'A friend'],
    ['Add names', 'Someone here'],
    ['Pick a clock', 'Anyone online'],
  ]) {
    await visitor.place('Play').click();
    await visitor.link(link).click();
    await page.getByRole('radio', { name: opponent, checked: true }).waitFor();
    await isIn(visitor, 'Play');
  }
});

journey('the bar is at a phone’s foot and covers nothing, but at the top when wide or beside a board', async (site) => {
  const visitor = await site.visitor({ viewport: NARROW });
  const { page } = visitor;
  const foot = (locator) => locator.boundingBox().then(({ y, height }) => Math.round(y + height));
  await visitor.sees('Nobody is waiting');
  const { y: top } = await bar(visitor).boundingBox();
  assert.equal(await foot(bar(visitor)), NARROW.height);
  assert.deepEqual(await bar(visitor).getByRole('link').allInnerTexts(), PLACES);
  for (const way of WAYS) assert.ok((await foot(visitor.button(way))) <= top, way);
  assert.ok((await foot(visitor.link('Add names'))) <= top);
  await visitor.link('Add names').press('Tab');
  assert.ok((await foot(page.locator('#code:focus'))) <= top);
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  assert.ok((await foot(visitor.section('Who is here'))) <= top);

  await page.setViewportSize(WIDE);
  assert.ok((await foot(bar(visitor))) <= (await page.getByRole('main').boundingBox()).y);
  await visitor.press('Two players here');
  await visitor.sees('Player One to play');
  for (const viewport of [NARROW, { width: 568, height: 320 }]) {
    await page.setViewportSize(viewport);
    assert.equal(await foot(page.getByRole('main')), viewport.height);
    assert.equal(await visitor.place('Play').innerText(), 'Play');
    assert.deepEqual(await page.evaluate(misfits), []);
  }
});

journey('the places wait for no reply, and say what needs the server once it is gone', async (site) => {
  const [ada] = await site.people('Ada');
  const waiting = await site.visitor({ as: ada, at: 'me', prepare: holdMessages(() => true).prepare });
  await waiting.link('Saved games').waitFor();
  assert.equal(await waiting.link('Sign in').count(), 0);

  const visitor = await site.visitor({ at: 'me' });
  await visitor.link('Sign up').waitFor();
  await visitor.place('Play').click();
  await visitor.sees('Nobody is waiting');
  await site.crash();
  await visitor.sees('Offline');
  const cutOff = visitor.page.getByRole('listitem').filter({ hasText: 'Needs the server' });
  assert.deepEqual(
    (await cutOff.getByRole('button').allInnerTexts()).map((text) => text.split('\n')[0]),
    ['Play online', 'Play a friend'],
  );
  await visitor.place('Me').click();
  await visitor.link('Settings').waitFor();
  assert.deepEqual(await cutOff.locator('b').allTextContents(), [
    'Friends',
    'Classes',
    'Achievements',
    'Rewards',
    'Draw a mark',
  ]);
});
