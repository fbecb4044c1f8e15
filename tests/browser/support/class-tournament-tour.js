import { Client } from '../../support/client.js';
import { NETWORK_HOST } from './site.js';
import { nextGames, organise, resignInPlay } from './tournaments.js';

/** A teacher's client, the id of their class, and a client for each of these pupils. */
export async function classOf(site, names) {
  const teacher = await site.admin();
  const { class_id } = await teacher.ok('class.create', { name: 'Year 5' });
  const wanted = names.map((name) => ({ real_name: `${name} Realname`, name }));
  const { pupils } = await teacher.ok('class.add', { class_id, pupils: wanted });
  const clients = await Promise.all(pupils.map(({ card }) => Client.signedIn(site.server, 'auth.card', { card })));
  return { teacher, class_id, pupils: clients };
}

/** A Swiss of one round, in which those who come earlier in `pupils` win. */
export async function playClassCup({ teacher, class_id, pupils }) {
  const code = await organise(teacher, { format: 'swiss', rounds: 1, class_id });
  for (const pupil of pupils) await pupil.ok('tournament.join', { code });
  await teacher.ok('tournament.start', { code });
  for (const game of await nextGames(pupils)) {
    await resignInPlay(game, pupils.indexOf(game.x) > pupils.indexOf(game.o) ? game.x : game.o);
  }
  await teacher.next((event) => event.type === 'tournament.state' && event.code === code && event.state === 'over');
  return code;
}

/** Awaits `stop(name, page)` at each screen that only a class's tournaments have. */
export async function classTournamentTour(site, stop) {
  const group = await classOf(site, ['Amelia', 'Noah', 'Zoë', 'Mateo', 'Priya', 'Brave Otter 27', 'ليلى', 'Kwame']);
  const { class_id, pupils } = group;
  await playClassCup(group);
  await playClassCup({ ...group, pupils: pupils.slice(2) });
  const url = `http://${NETWORK_HOST}:${site.server.port}`;
  const at = `class/${class_id}/tournaments`;
  const [teacher, pupil] = await Promise.all([group.teacher, pupils[0]].map((as) => site.visitor({ url, as, at })));

  await teacher.link('Every week').click();
  await teacher.sees('By your own clock');
  await stop('weekly-tournament', teacher.page);
  await teacher.page.getByLabel('Starts at').fill('09:00');
  await teacher.press('Run it every week');
  await teacher.button('Stop the weekly tournament').waitFor();
  await stop('class-tournaments', teacher.page);
  await teacher.press('New tournament');
  await pupil.sees('Tap to enter');
  await pupil.section('Open now').getByRole('button', { name: 'Enter' }).waitFor();
  await stop('class-tournaments-pupil', pupil.page);
  const [{ code }] = (await group.teacher.ok('tournament.mine')).tournaments;
  for (const each of pupils.slice(1)) await each.ok('tournament.join', { code });
  await teacher.link('Show on a projector').click();
  await teacher.sees('7 players');
  await stop('projector-class', teacher.page);
}
