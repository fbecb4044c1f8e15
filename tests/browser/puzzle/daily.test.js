import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { Client } from '../../support/client.js';
import { atNoon } from '../../support/dates.js';
import { journey } from '../support/journey.js';
import { seesFigures } from '../support/probes.js';
import { after, bySolver, clicking, gameAt, playOn, seesMoves, startPuzzle } from '../support/puzzles.js';

const DAY_MS = 86_400_000;

/** The day must not end half way through a journey. */
const journeyAtNoon = (name, steps) => journey(name, steps, { env: atNoon() });

journeyAtNoon('the daily puzzle is resumed, kept from strangers, and ranked once its guest signs up', async (site) => {
  const guest = await Client.signedIn(site.server);
  const visitor = await site.visitor({ as: guest });
  await visitor.link('Daily puzzle').click();
  await visitor.sees('Only your first try is ranked');
  await visitor.sees('Only people who have signed up are listed');
  await visitor.sees(/^Next one in (\d+ h )?\d+ min$/);
  await visitor.press('Play today’s puzzle');
  await visitor.sees('This try is ranked');
  assert.equal(await visitor.button('Hint').count(), 0);
  const id = gameAt(visitor);
  const solver = bySolver();
  await playOn(guest, id, solver, clicking(visitor), after(1));

  await visitor.open('puzzle');
  await visitor.link('Carry on with today’s puzzle').click();
  await seesMoves(visitor, 1);
  assert.equal(gameAt(visitor), id);
  const { moves } = await playOn(guest, id, solver);
  await visitor.sees('Solved!');
  await visitor.press('Share');
  assert.equal(await visitor.field('Link to today’s puzzle').inputValue(), `${visitor.siteUrl}/puzzle`);
  await visitor.answer('Close');
  await visitor.visit('leaderboard?board=daily');
  await visitor.sees(`You solved it in ${moves.length} moves. Guests are not listed.`);
  await visitor.page.goBack();
  await visitor.link('Sign up today to get on the board').click();
  await visitor.signUp('Ada');
  await visitor.sees('You solved it');
  await seesFigures(visitor.section('Today’s puzzle'), 'Daily streak 1', 'Best streak 1');
  await visitor.link('Today’s leaderboard').click();
  await visitor.page.getByRole('row', { name: new RegExp(`^1 Ada You ${moves.length}$`) }).waitFor();
  await visitor.link('Ada').click();
  await seesFigures(visitor.section('The daily puzzle'), 'Daily streak 1');
  await visitor.section('Recent puzzles').getByRole('link', { name: 'Replay' }).click();
  await visitor.sees(`0 of ${moves.length}`);
  const [gif] = await Promise.all([visitor.page.waitForEvent('download'), visitor.link('Save GIF').click()]);
  assert.match(readFileSync(await gif.path(), 'latin1'), /^GIF89a/);

  await visitor.visit('account');
  const [download] = await Promise.all([visitor.page.waitForEvent('download'), visitor.press('Download my data')]);
  assert.deepEqual(JSON.parse(readFileSync(await download.path())).games[0].moves, moves);
  await visitor.visit('puzzle');
  await visitor.press('Practise today’s puzzle');
  await visitor.sees('only the first try of a day is ranked');

  const [bob] = await site.people('Bob');
  const stranger = await site.visitor({ as: bob });
  for (const screen of ['game', 'review', 'match']) {
    await stranger.visit(`${screen}/${id}`);
    await stranger.sees('No peeking!');
    await stranger.link('Try it yourself').click();
    await stranger.sees('Only your first try is ranked');
  }

  const own = await startPuzzle(bob, { daily: true });
  await playOn(bob, own, solver, undefined, after(1));
  await stranger.visit(`game/${own}`);
  await stranger.press('Start again');
  await stranger.sees('your one ranked try');
  await stranger.answer('Start again');
  await stranger.sees('only the first try of a day is ranked');
});

journeyAtNoon('a try that began yesterday counts for yesterday, whatever date the device has', async (site) => {
  const [before] = await site.people('Ada');
  const id = await startPuzzle(before, { daily: true });
  await site.crash();
  site.server.sql(`UPDATE puzzles SET day = day - 1; UPDATE daily_records SET tried = tried - 1;
                   UPDATE games SET started_at = started_at - ${DAY_MS / 1000}`);
  await site.server.start();
  const ada = await Client.resume(site.server, before);
  const solver = bySolver();
  await playOn(ada, id, solver, undefined, after(1));

  const inThreeDays = (context) => context.clock.install({ time: Date.now() + 3 * DAY_MS });
  const visitor = await site.visitor({ as: ada, at: 'puzzle', prepare: inThreeDays });
  await visitor.link('Finish yesterday’s puzzle').click();
  await visitor.sees('This try is ranked for yesterday');
  assert.equal(await visitor.button('Hint').count(), 0);
  await visitor.press('Start again');
  await visitor.sees('your one ranked try of yesterday');
  await visitor.answer('Keep playing');
  const { moves } = await playOn(ada, id, solver);
  await visitor.link('See yesterday’s leaderboard').click();
  await visitor.page.getByRole('row', { name: new RegExp(`^1 Ada You ${moves.length}$`) }).waitFor();

  await visitor.visit('puzzle');
  await seesFigures(visitor.section('Today’s puzzle'), 'Daily streak 1');
  await visitor.press('Play today’s puzzle');
  await visitor.sees('This try is ranked, so there are no hints');
});
