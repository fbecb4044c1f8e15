import assert from 'node:assert/strict';
import { journey } from './support/journey.js';
import { projectorMisfits } from './support/probes.js';
import { PHONE, PROJECTORS } from './support/site.js';
import { enter, nextGames, playToADraw, winByClicking } from './support/tournaments.js';

journey('a knockout is set for a local time, started early, and played to its podium', async (site) => {
  const teacher = await site.visitor({ at: 'tournaments/new', timezoneId: 'Asia/Tokyo' });
  await teacher.pick('Knockout');
  await teacher.page.getByText('More choices').click();
  await teacher.slide('Rest after games', 0);
  await teacher.page.getByText('Start at a set time').click();
  const day = new Date(Date.now() + 3 * 86_400_000).toISOString().slice(0, 10);
  await teacher.fill({ 'Starts at': `${day}T18:00` });
  await teacher.press('Create, and get the code');
  const code = (await teacher.field('Link to the tournament').inputValue()).split('/').at(-1);

  const pupil = await site.visitor({ at: `tournament/${code}`, viewport: PHONE, timezoneId: 'Asia/Kolkata' });
  await pupil.page.getByText(/2:30\sPM/).waitFor();
  await pupil.page.getByText(/Starts in [23] days/).waitFor();
  await pupil.fill({ 'Your nickname': 'Sam' });
  await pupil.press('Join');
  await pupil.sees('Have this page open at the start.');
  const rivals = await enter(site, code, ['Ada']);
  const projector = await site.visitor({ at: `tournament/${code}/projector`, viewport: PROJECTORS[1] });
  await teacher.sees('2 players');
  await teacher.press('Start');
  await teacher.answer('Start');

  const [first] = await nextGames(rivals);
  await pupil.sees('Game 1 · Your match stands 0–0');
  await winByClicking(pupil, first);
  const [second] = await nextGames(rivals);
  assert.notEqual(Boolean(first.x), Boolean(second.x));
  await pupil.sees('Game 2 · Your match stands 2–0');
  const final = (visitor) => visitor.page.getByRole('list', { name: 'Final' }).getByRole('listitem');
  await final(projector).filter({ hasText: 'Sam score 2' }).waitFor();
  assert.deepEqual(await projector.page.evaluate(projectorMisfits), []);
  await playToADraw(pupil, second);
  await pupil.sees('You won the tournament!');
  await final(pupil).filter({ hasText: 'Sam score 3, wins.' }).filter({ hasText: 'Ada score 1, out.' }).waitFor();
  await projector.page.getByRole('list', { name: 'Podium' }).getByText('Sam').waitFor();
});
