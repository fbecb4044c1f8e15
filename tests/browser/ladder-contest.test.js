// A course's contest of bots, as its teacher sees it in the browser.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { Client } from '../support/client.js';
import { journey } from './support/journey.js';
import { projectorMisfits } from './support/probes.js';
import { PROJECTORS } from './support/site.js';
import { nextGames } from './support/tournaments.js';

const NARROW = { width: 320, height: 568 };
const PICTURES = process.env.NOUGHTS_SCREENSHOTS;

async function fits({ page }, screen) {
  if (PICTURES) await page.screenshot({ path: `${PICTURES}/${screen}.png`, fullPage: true });
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), screen);
}

journey('a week’s ladder is made, watched, downloaded and projected, from a narrow phone', async (site) => {
  const [organiser, ...owners] = await site.people('Ms Okafor', 'Ada', 'Maximiliana Featherstone');
  const teacher = await site.visitor({ as: organiser, at: 'tournaments/new', viewport: NARROW });
  const { page } = teacher;
  await page.getByText('More choices').click();
  await teacher.pick('Bots');
  await page.getByLabel('Length').fill('21');
  await page.getByLabel('One bot for each owner').check();
  await page.getByLabel('Games start from').selectOption('3 random moves');
  await page.getByLabel('Strict limit').check();
  await page.getByLabel('Time a move').press('End');
  await teacher.sees('A ladder of 7 days');
  await fits(teacher, 'ladder-form');
  await teacher.press('Create, and get the code');
  await teacher.sees('Each owner may enter one bot');

  const [{ code, ...made }] = (await organiser.ok('tournament.mine')).tournaments;
  assert.deepEqual([made.minutes, made.time, made.opening_plies], [7 * 24 * 60, { move_ms: 60_000 }, 3]);
  const bots = [];
  for (const [index, name] of ['Marvin', 'Deep Thought the Second'].entries()) {
    bots.push(await Client.resume(site.server, await owners[index].ok('bot.create', { name })));
    await bots[index].ok('tournament.join', { code });
  }
  await organiser.ok('tournament.start', { code });
  const [{ id }] = await nextGames(bots);
  await teacher.visit(`game/${id}`);
  await teacher.sees('Watching');
  assert.equal(await page.getByRole('timer').count(), 2);
  await fits(teacher, 'ladder-game');
  await bots[0].ok('game.resign', { game_id: id });

  await teacher.visit(`tournament/${code}`);
  await page.getByRole('row', { name: /^1 Deep Thought.* by Maximiliana Featherstone .* 1\d{3}/ }).waitFor();
  await teacher.sees('7 days left');
  await fits(teacher, 'ladder-standings');
  const [download] = await Promise.all([page.waitForEvent('download'), teacher.link('Download games').click()]);
  assert.equal(JSON.parse(readFileSync(await download.path(), 'utf8')).id, id);

  await page.getByRole('link', { name: 'Ada', exact: true }).click();
  await page.getByRole('link', { name: 'Marvin', exact: true }).click();
  await teacher.sees('Owned by Ada');
  await fits(teacher, 'ladder-profile');

  await teacher.visit(`tournament/${code}/projector`);
  await teacher.sees('by Ada');
  for (const viewport of PROJECTORS) {
    await page.setViewportSize(viewport);
    await fits(teacher, `ladder-projector-${viewport.width}`);
    assert.deepEqual(await page.evaluate(projectorMisfits), []);
  }
});
