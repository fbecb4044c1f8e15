import { after, bySolver, playOn, recklessly, startPuzzle } from './puzzles.js';

/** Takes a visitor through the puzzle's screens, and awaits `stop(name, page)` at each. */
export async function puzzleTour(site, stop) {
  const [me, rival] = await site.people('Maximiliana Featherstone', 'Bartholomew Cumberbatch');
  const visitor = await site.visitor({ as: me, at: 'puzzle' });
  const at = async (name, text, path) => {
    if (path) await visitor.visit(path);
    await visitor.sees(text);
    await stop(name, visitor.page);
  };

  await at('puzzles', 'Only your first try');
  await at('puzzle-lesson', 'Meet the sphere', 'guide/missile');
  const solver = bySolver();
  const id = await startPuzzle(me);
  const [row, col] = solver(await playOn(me, id, solver, undefined, after(4)));
  await visitor.visit(`game/${id}`);
  await visitor.press('Hint');
  await visitor.move(row, col);
  await at('puzzle', 'You can win in');
  await playOn(me, id, recklessly);
  await at('puzzle-lost', 'Try again');

  const daily = await startPuzzle(me, { daily: true });
  await playOn(me, daily, bySolver());
  await at('puzzle-solved', 'Solved!', `game/${daily}`);
  await at('puzzle-replay', 'Move 3', `review/${daily}?move=3`);
  await at('daily-board', '1 player', 'leaderboard?board=daily');
  await at('puzzle-profile', 'Recent puzzles', `players/${me.user.name}`);
  await at('puzzle-secret', 'No peeking!', `match/${await startPuzzle(rival, { daily: true })}`);
}
