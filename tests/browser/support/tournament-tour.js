import { NETWORK_HOST } from './site.js';
import { enter, nextGames, organise } from './tournaments.js';

const CLASS =
  `Amelia,Noah,Zoë,Mateo,Priya,Oliver Thompson,Fatima,Leo,Hana,Kwame,Isla,Arjun Ramaswamy,Sofia,Finn,Mei,Tomás,Ava,Yusuf,Freya,Diego,
  Nia,Oscar,ليلى,Jack,Даша,Ruby,Kai,Elsie,Maximiliana Featherstone`.split(/,\s*/);

/** Plays into the middle of a game of Super, differently for each `seed`. Nobody can win in so few moves. */
async function openGame({ id, x, o }, seed) {
  let legal = [[4, 4]];
  for (let ply = 0; ply < 16; ply += 1) {
    const mover = ply % 2 ? o : x;
    await mover.ok('game.move', { game_id: id, ply, move: legal[(seed + ply * ply * 5) % legal.length] });
    ({ legal } = (await mover.next(({ game_id, position }) => game_id === id && position?.ply === ply + 1)).position);
  }
}

/** Takes a teacher, a pupil and the projector through a Swiss of 30, and awaits `stop(name, page)` at each screen. */
export async function tournamentTour(site, stop) {
  const [organiser] = await site.people('Ms Okafor');
  // At a network address there are QR codes.
  const url = `http://${NETWORK_HOST}:${site.server.port}`;
  const code = await organise(organiser, { format: 'swiss', rounds: 3, variant: 'super', public: true });
  const others = await enter(site, code, CLASS);
  const page = `tournament/${code}`;
  const [teacher, pupil] = await Promise.all([
    site.visitor({ url, as: organiser, at: 'tournaments/new' }),
    site.visitor({ url, at: page }),
  ]);
  const at = async (name, visitor, text, path) => {
    if (path) await visitor.visit(path);
    await visitor.sees(text);
    await stop(name, visitor.page);
  };

  await teacher.page.getByText('More choices').click();
  await at('new-tournament', teacher, 'Who plays');
  await pupil.fill({ 'Your nickname': 'Noah' });
  await pupil.press('Join');
  await pupil.page.getByRole('alert').waitFor();
  await at('tournament-join', pupil, 'Join in!');
  await pupil.fill({ 'Your nickname': 'Sam' });
  await pupil.press('Join');
  await pupil.sees('You are in!');
  await at('tournament-organiser', teacher, 'Players can scan', page);
  await at('projector-waiting', teacher, 'Scan this', `${page}/projector`);

  await organiser.ok('tournament.start', { code });
  /** Those who joined earlier win, and the pupil's opponent resigns. */
  const finish = async ({ id, x, o }) =>
    (others.indexOf(x) > others.indexOf(o) ? x : o).ok('game.resign', { game_id: id });
  for (const game of await nextGames(others)) await finish(game);
  const games = await nextGames(others);
  const [own] = games.filter(({ x, o }) => !x || !o);
  const rest = games.filter((game) => game !== own);
  await Promise.all(rest.map(openGame));
  await pupil.sees('Round 2 ·');
  await finish(own);
  await pupil.press('Stay here');
  await at('tournament-game', pupil, 'You won!');
  await pupil.press('Standings');
  await at('tournament-standings', pupil, '14 games are still on');
  await at('projector-running', teacher, '14 games on');

  for (const game of rest) await finish(game);
  for (const game of await nextGames(others)) await finish(game);
  await at('projector-podium', teacher, 'Finished');
  await at('tournament-podium', pupil, 'Download results', page);
  await pupil.link('Sam').click();
  await at('tournament-games', pupil, 'Round 3');
  await organise(organiser, { name: 'Lunchtime arena', format: 'arena', minutes: 20 });
  const cup = { code: await organise(organiser, { name: 'Friday Cup', format: 'knockout', starts_in_s: 7200 }) };
  await at('tournaments', teacher, 'Your results', 'tournaments');

  for (const each of others) await each.ok('tournament.join', { ...cup, nickname: each.nickname });
  await organiser.ok('tournament.start', cup);
  await at('knockout', pupil, 'Bracket', `tournament/${cup.code}`);
  await at('projector-knockout', teacher, '13 games on', `tournament/${cup.code}/projector`);
}
