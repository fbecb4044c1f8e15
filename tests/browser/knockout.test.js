import assert from 'node:assert/strict';
import { Client } from '../support/client.js';
import { journey } from './support/journey.js';
import { misfits, projectorMisfits } from './support/probes.js';
import { PHONE, PROJECTORS } from './support/site.js';
import { enter, nextGames, organise, playToADraw, winByClicking } from './support/tournaments.js';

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

/** Two clients play on until a draw counts, and agree to one. No opening of Classic is won that soon. */
async function agreeToADraw({ id: game_id, x, o }) {
  for (let moves = 0; moves < 2; moves += 1) {
    const { ply, turn, legal } = (await x.ok('game.get', { game_id })).game.position;
    await { x, o }[turn].ok('game.move', { game_id, ply, move: legal[0] });
  }
  await x.ok('game.draw', { game_id });
  await o.ok('game.draw', { game_id });
}

journey('a knockout says after each game how the match stands, and why a level one has a winner', async (site) => {
  const organiser = await Client.signedIn(site.server);
  const code = await organise(organiser, { format: 'knockout' });
  const players = await enter(site, code, ['Ada', 'Bo']);
  await organiser.ok('tournament.start', { code });
  for (let played = 0; played < 3; played += 1) await agreeToADraw((await nextGames(players))[0]);

  const viewport = { width: 320, height: 568 };
  const [fourth] = await nextGames(players);
  const early = await site.visitor({ as: fourth.x, at: `game/${fourth.id}`, viewport });
  await early.sees('Game 4 · Your match stands 3–3');
  await organiser.ok('tournament.pause', { code });
  await agreeToADraw(fourth);
  await early.sees(/^Your match stands 4–4$/);
  await early.page.close();
  await organiser.ok('tournament.resume', { code });

  const [decider] = await nextGames(players);
  await agreeToADraw(decider);
  const winner = await site.visitor({ as: decider.o, at: `game/${decider.id}`, viewport });
  await winner.sees('5–5: you win the match as O');
  const loser = await site.visitor({ as: decider.x, at: `game/${decider.id}`, viewport });
  await loser.sees('5–5: O wins the match, and you are out');
  assert.deepEqual(await loser.page.evaluate(misfits), []);
  await loser.visit(`tournament/${code}`);
  await loser.sees('The deciding game was a draw, so O won the match.');
  await loser.sees(`${decider.o.nickname} as O score 5, wins.`);
  await loser.link('All games').click();
  await loser.sees('Final · Draw');
});

journey('the countdown to a knockout’s next round calls it by its name', async (site) => {
  const organiser = await Client.signedIn(site.server);
  const code = await organise(organiser, { format: 'knockout', break_s: 60 });
  await enter(site, code, ['Ada', 'Bo', 'Cy']);
  await organiser.ok('tournament.start', { code });
  const { standings } = (await organiser.ok('tournament.get', { code })).tournament;
  const { name, number } = standings.find(({ status }) => status !== 'bye');
  await organiser.ok('tournament.remove', { code, name, number });
  const watcher = await site.visitor({ at: `tournament/${code}` });
  await watcher.sees(/The final starts in \d:\d\d/);
});
