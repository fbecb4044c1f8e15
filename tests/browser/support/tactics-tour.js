import { play, seat } from '../../support/client.js';
import { MISSED_WIN, otherMoves, solve, tacticOf } from './tactics.js';
import { cells } from './visitor.js';

/** Takes a visitor through the screens of tactics, and awaits `stop(name, page)` at each. */
export async function tacticsTour(site, stop) {
  const [me, rival] = await site.people('Maximiliana Featherstone', 'Bartholomew Cumberbatch');
  const tactic = tacticOf('ultimate', 2);
  const visitor = await site.visitor({ as: me, at: tactic.path });
  const at = async (name, text, path) => {
    if (path) await visitor.visit(path);
    await visitor.sees(text);
    await stop(name, visitor.page);
  };

  await at('tactic', 'Your rating');
  await solve(visitor, tactic);
  await at('tactic-solved', 'Solved!');
  const gomoku = tacticOf('gomoku', 3);
  await visitor.visit(gomoku.path);
  await visitor.move(...otherMoves(gomoku)[0]);
  await visitor.button('Hint').and(visitor.page.locator('[aria-disabled=false]')).waitFor();
  await at('tactic-missed', 'Not that one');
  await at('tactics', 'The same for everyone', 'tactics');
  const game = await seat(me, rival, { variant: 'drop' });
  await play([me, rival], game, cells(MISSED_WIN));
  await at('mistakes', 'Move 7', 'tactics/mistakes');
}
