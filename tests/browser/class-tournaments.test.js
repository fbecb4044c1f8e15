import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { seat } from '../support/client.js';
import { classOf, playClassCup } from './support/class-tournament-tour.js';
import { journey } from './support/journey.js';

journey('a class tournament is downloaded and run again, and a pupil who comes later enters in a tap', async (site) => {
  const group = await classOf(site, ['Ada', 'Ben']);
  const code = await playClassCup(group);
  const teacher = await site.visitor({ as: group.teacher, at: `tournament/${code}` });
  const [saved] = await Promise.all([
    teacher.page.waitForEvent('download'),
    teacher.link('Download results (CSV)').click(),
  ]);
  assert.match(await readFile(await saved.path(), 'utf8'), /Ada/);
  assert.equal((await fetch(`${site.server.url}/api/tournaments/${code}.csv`)).status, 404);

  await teacher.press('Run again');
  await teacher.sees('Pupils are told');
  const [again] = (await group.teacher.ok('tournament.mine')).tournaments;
  const { tournament: last } = await group.teacher.ok('tournament.get', { code });
  for (const choice of ['name', 'format', 'rounds', 'variant', 'time', 'break_s', 'class_id']) {
    assert.deepEqual(again[choice], last[choice], choice);
  }

  const pupil = await site.visitor({ as: group.pupils[1], at: 'achievements' });
  await pupil.page.getByText('Tap to enter').click();
  await pupil.sees('You are in!');
  await teacher.section('Who has joined').getByText('Ben').waitFor();
  await pupil.link('The class’s season').click();
  await pupil.page.getByRole('row', { name: /^2 Ben You 1 played · 0 won 1$/ }).waitFor();
  assert.equal(await pupil.page.getByText('Tap to enter').count(), 0);

  // A weekly one whose time is near opens at once.
  const soon = new Date(Date.now() + 10 * 60_000);
  const every = {
    weekday: soon.getUTCDay() || 7,
    hour: soon.getUTCHours(),
    minute: soon.getUTCMinutes(),
    time_zone: 'UTC',
  };
  const { class_id } = group;
  const tournament = { name: 'Weekly Cup', format: 'swiss', rounds: 1, variant: 'classic', time: last.time };
  await group.teacher.ok('class.set_weekly', { ...tournament, class_id, every });
  await pupil.section('Open now').getByText('Weekly Cup').waitFor();
  await pupil.section('Every week').waitFor();
  assert.equal(await pupil.page.getByText('The next is on').count(), 0);

  await pupil.sees('Tap to enter');
  const game_id = await seat(group.pupils[1], group.pupils[0], { time: last.time });
  await pupil.stopsSeeing('Tap to enter');
  await group.pupils[0].ok('game.abort', { game_id });
  await pupil.sees('Tap to enter');
});
