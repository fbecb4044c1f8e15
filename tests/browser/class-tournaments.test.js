import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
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
});
