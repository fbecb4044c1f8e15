// The narrowest phone, on which a line that is a little too long makes the whole page scroll sideways.

import assert from 'node:assert/strict';
import { Client, play, seat } from '../support/client.js';
import { journey } from './support/journey.js';
import { againstComputer, followHints } from './support/opponents.js';
import { misfits } from './support/probes.js';
import { after, byHint, playOn, startPuzzle } from './support/puzzles.js';
import { enter, nextGames, organise } from './support/tournaments.js';
import { cells, X_WINS } from './support/visitor.js';

const NARROW = { width: 320, height: 568 };

/** Runs in the page: the buttons of the panel and the strip that lie outside it, or whose words do not fit them. */
function crampedButtons() {
  return [...document.querySelectorAll(':is(.panel, .seat) .button')]
    .filter((button) => button.checkVisibility())
    .filter((button) => {
      const [own, room] = [button, button.closest('.panel, .seat')].map((part) => part.getBoundingClientRect());
      return own.left < room.left || own.right > room.right || button.scrollWidth > button.clientWidth;
    })
    .map((button) => `${button.textContent} is cramped`);
}

journey('games, results and reviews fit a screen 320 pixels wide', async (site) => {
  const guest = await Client.signedIn(site.server);
  const visitor = await site.visitor({ as: guest, viewport: NARROW });
  const found = [];
  async function check(path, text) {
    if (path) await visitor.visit(path);
    await visitor.sees(text);
    const faults = [...(await visitor.page.evaluate(misfits)), ...(await visitor.page.evaluate(crampedButtons))];
    found.push(...faults.map((fault) => `${text}: ${fault}`));
  }

  // The hints nearly always win. A game that they do not is played again.
  let ladder;
  do {
    ladder = await againstComputer(guest, { variant: 'super', level: 'ladder-1' });
    await visitor.open(`game/${ladder}`);
    await check(null, 'Take back');
  } while ((await followHints(guest, ladder)) !== 'x');
  await check(null, 'climbed!');
  await check(`review/${ladder}`, 'Losing move');

  const names = { x: { name: 'Maximiliana Wolkenstein' }, o: { name: 'Bartholomew Montgomery' } };
  const { game_id } = await guest.ok('game.create', { variant: 'classic', ...names });
  const moves = cells(X_WINS);
  await play([guest, guest], game_id, moves.slice(0, 2));
  await check(`game/${game_id}`, 'Resign');
  for (const [ply, move] of moves.entries()) await guest.ok('game.move', { game_id, ply, move });
  await check(null, 'End match');
  await check(`review/${game_id}`, 'This move lost the game');

  const puzzle = await startPuzzle(guest);
  await playOn(guest, puzzle, byHint(guest), undefined, after(1));
  await check(`game/${puzzle}`, 'Start again');
  await playOn(guest, puzzle, byHint(guest));
  await check(null, 'Next puzzle');
  await check(`review/${puzzle}`, 'The start');
  await check('guide/super?step=6', 'Climb the ladder');
  assert.deepEqual(found, []);
});

journey('a tournament’s call into another timed game warns of the forfeit, in full', async (site) => {
  const [organiser, ada, bo] = await site.people('Organiser', 'Ada', 'Bo');
  const code = await organise(organiser, { format: 'swiss', rounds: 1 });
  const [max] = await enter(site, code, ['Max']);
  await ada.ok('tournament.join', { code });
  const other = await seat(ada, bo, { time: { initial_s: 300, increment_s: 0 } });
  await play([ada, bo], other, cells('0,0 1,1'));
  const visitor = await site.visitor({ as: ada, at: `game/${other}`, viewport: NARROW });
  await visitor.sees('Your turn');
  await organiser.ok('tournament.start', { code });

  const call = visitor.page.getByRole('link', { name: 'Tournament game! Move in 30 s or forfeit' });
  await call.waitFor();
  assert.ok(await call.evaluate(({ children }) => [...children].every((line) => line.scrollWidth <= line.clientWidth)));
  assert.deepEqual(await visitor.page.evaluate(misfits), []);

  const [{ id, x }] = await nextGames([max]);
  await play(x ? [max, ada] : [ada, max], id, cells('0,0 1,1'));
  await visitor.sees('Your game is on! Play Max');
});

journey('a friend request, a turn and a challenge at once leave each headline on show whole', async (site) => {
  const [ada, bo] = await site.people('Ada', 'Bartholomew');
  await seat(ada, bo, { time: { days: 1 } });
  await bo.ok('friend.add', { name: 'Ada' });
  await bo.ok('challenge.create', { variant: 'classic', to: 'Ada' });
  const { page } = await site.visitor({ as: ada, at: 'learn', viewport: NARROW });
  await page.locator('.notice').nth(2).waitFor();
  const headlines = () =>
    page.locator('.notice b').evaluateAll(async (all) => {
      await document.fonts.ready;
      return all
        .filter((line) => line.closest('.notice').offsetWidth > 1)
        .map((line) => (line.scrollWidth > line.clientWidth ? 'cut' : line.textContent));
    });

  for (const width of [768, 560, 481, 360, 320]) {
    await page.setViewportSize({ ...NARROW, width });
    const turn = width < 560 ? [] : ['Your turn'];
    assert.deepEqual(await headlines(), ['Friend request', ...turn, 'Challenge!'], `at ${width} pixels`);
  }
  await page.getByRole('button', { name: 'Dismiss' }).click();
  assert.deepEqual(await headlines(), ['Your turn', 'Challenge!']);
});
