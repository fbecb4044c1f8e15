// The analysis board, and stepping back through a running game.

import assert from 'node:assert/strict';
import { play as playByClients, seat } from '../../support/client.js';
import { beat } from '../support/history.js';
import { journey } from '../support/journey.js';
import { startClassic, until } from '../support/offline.js';
import { againstComputer } from '../support/opponents.js';
import { NETWORK_HOST, PHONE } from '../support/site.js';
import { cells, play } from '../support/visitor.js';

const lines = ({ page }) => page.getByRole('list', { name: 'Best lines' }).getByRole('button');

/** Waits until the address holds this game and these moves, and shows this one of them. */
const holds = ({ page }, game, moves, move = null) =>
  page.waitForURL(({ searchParams: query }) =>
    Object.entries({ game, moves, move }).every(([name, value]) => query.get(name) === value),
  );

async function paste(visitor, text) {
  if (!(await visitor.page.getByRole('dialog').count())) await visitor.press('Paste or open');
  await visitor.fill({ 'Moves, a link or JSON': text });
  await visitor.answer('Open');
}

async function getsNoHelp(visitor) {
  await visitor.sees('No help here');
  assert.equal(await lines(visitor).count(), 0);
  assert.equal(await visitor.page.locator('.callout').count(), 0);
  assert.equal(await visitor.button('Play from here').getAttribute('aria-disabled'), 'true');
}

journey('a reviewed game is analysed with variations, which a reload and Back keep, and is played on', async (site) => {
  const [ada, bo] = await site.people('Ada', 'Bo');
  const visitor = await site.visitor({ at: `review/${await beat(ada, bo)}?move=2` });
  const { page } = visitor;
  await visitor.link('Analyse').click();
  await visitor.sees('X can win for sure');
  assert.equal(await visitor.marks('[XO]').count(), 2);

  // Only the centre holds a draw against a corner.
  await page.keyboard.press('ArrowLeft');
  await visitor.cell(1, 1, 'empty, best move').waitFor();
  const labels = await lines(visitor).evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel));
  assert.match(labels.join('\n'), /^Draw: b2.*\nX wins: .*\nX wins: .*$/);
  await lines(visitor).first().click();
  await visitor.sees('Move 2: O played b2');
  await visitor.move(2, 2);
  await holds(visitor, 'classic', 'a1 a2 (b2 c3) b1 b2 c1', '4');
  await visitor.cell(0, 0).click({ force: true });
  await visitor.sees('That cell is taken');

  await page.reload();
  await visitor.cell(2, 2, 'X, last move').waitFor();
  await visitor.press('Make main line');
  await holds(visitor, 'classic', 'a1 b2 (a2 b1 b2 c1) c3');
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('ArrowDown');
  await visitor.cell(1, 0, 'O, last move').waitFor();
  await visitor.press('Delete from here');
  await visitor.sees('3 moves after it');
  await visitor.answer('Delete');
  await holds(visitor, 'classic', 'a1 b2 c3', '1');

  await visitor.press('New board');
  await visitor.pick(/^Connect6$/);
  await visitor.answer('Set it up');
  await holds(visitor, 'connect6', null);
  await play([visitor], '9,9');
  await page.locator('[aria-label$="best move"]').nth(1).waitFor();
  // Hiding the tab ends the worker that searches, and so does leaving the board.
  for (const leave of [() => page.evaluate(() => dispatchEvent(new Event('freeze'))), () => page.goBack()]) {
    await page.evaluate(() => dispatchEvent(new Event('resume')));
    await page.locator('progress:is([value="3"], [value="4"], [value="5"], [value="6"])').waitFor();
    await until(page, () => page.workers().length === 2, 'the search runs');
    await Promise.all([new Promise((resolve) => page.workers()[1].once('close', resolve)), leave()]);
  }
  await visitor.press('3. c3, X');
  await visitor.press('Play from here');
  await visitor.answer('Start the game');
  await visitor.sees('You are O');
  await visitor.cell(2, 2, 'X').waitFor();
});

journey('a game is copied on plain http and pasted in any form, and bad text names its move', async (site) => {
  const [ada, bo] = await site.people('Ada', 'Bo');
  const id = await beat(ada, bo);
  const [exported] = (await ada.ok('account.export')).games;
  const url = `http://${NETWORK_HOST}:${site.server.port}`;
  const visitor = await site.visitor({ url, at: 'analysis?game=super&moves=e5+d4+(e4)+a1' });
  const { page } = visitor;

  await visitor.press('Copy');
  const link = await visitor.field('Link').inputValue();
  await page.getByRole('group', { name: 'As text' }).getByRole('button').click();
  await visitor.sees('Copied');
  await visitor.pick('This position');
  assert.equal(await visitor.field('Text').inputValue(), 'super\n1. e5 2. d4 3. a1');
  await visitor.answer('Close');
  await page.keyboard.press('Control+V');
  assert.equal(await visitor.field('Moves, a link or JSON').inputValue(), 'super\n1. e5 2. d4 (2. e4) 3. a1');

  for (const [text, problem] of [
    ['e5 d4 i9', 'Move 3, “i9”: That small board cannot be played in now.'],
    ['classic b2 a1 (b2)', 'Move 2 of a variation, “b2”: That cell is taken.'],
    ['classic b2 d1', 'Move 2, “d1”: That cell is off the board.'],
    ['classic a1 a2 b1 b2 c1 c2', 'Move 6, “c2”: The game is already over.'],
    ['classic b2 <b>', 'Move 2, “<b>”: That is not a cell.'],
    ['classic b2 a1 (a2', 'The variation at move 2 has no closing bracket.'],
    ['drop d d d d d d d', 'Move 7, “d”: That column is full.'],
    ['drop d1', 'Move 1, “d1”: That is not the lowest empty cell'],
    ['chess e4', 'There is no game called “chess”'],
    ['missile a1', 'That is a puzzle.'],
    ['{"variant":"classic","moves":[[1,1],[0]]}', 'Move 2, “[0]”: That is not the [row, column] of a cell.'],
    [`${JSON.stringify(exported)}\n{"moves\n${JSON.stringify(exported)}`, 'Line 2 is not a game in JSON.'],
    [`gomoku ${'a1 '.repeat(601)}`, 'Move 601, “a1”: The board holds at most 600 moves'],
  ]) {
    await paste(visitor, text);
    await visitor.sees(problem);
    assert.equal(page.url(), link);
  }

  for (const [text, game, moves, move] of [
    ['GRID-7x7-5-2\r\n1.D4 2.d5,3 e5\r\n\tf6!', 'grid-7x7-5-2', 'd4 d5 e5 f6'],
    ['Drop: d d e', 'drop', 'd6 d5 e6'],
    [JSON.stringify(exported, null, 2), 'classic', 'a1 a2 b1 b2 c1'],
    [`Look at this: ${link}`, 'super', 'e5 d4 (e4) a1'],
    [`${url}/review/${id}?move=2`, 'classic', 'a1 a2 b1 b2 c1', '2'],
  ]) {
    await paste(visitor, text);
    await holds(visitor, game, moves, move);
  }
  await page.goBack();
  await visitor.button('2. e4, O').waitFor();

  await visitor.visit('analysis?game=classic&moves=b2+b2');
  await visitor.sees('Move 2, “b2”: That cell is taken.');
});

journey('one’s own running game against a person gets no help, however its position is reached', async (site) => {
  const [ada, bo] = await site.people('Ada', 'Bo');
  const finished = await beat(ada, bo);
  const visitor = await site.visitor({ as: ada, at: 'analysis?game=classic&moves=c3+c2' });
  await visitor.sees('X can win for sure');

  // The game begins, and reaches the mirror image, while the board is open.
  const game_id = await seat(ada, bo);
  await playByClients([ada, bo], game_id, cells('0,0 1,0'));
  await getsNoHelp(visitor);
  await visitor.page.reload();
  await getsNoHelp(visitor);
  await visitor.press('Go to the start');
  await lines(visitor).nth(2).waitFor();
  await play([visitor], '1,1 0,1');
  await visitor.sees('X can win for sure');

  await visitor.visit(`review/${finished}?move=2`);
  await visitor.sees('too like your unfinished game');
  assert.equal(await visitor.page.locator('.callout').count(), 0);
  await visitor.visit(`game/${await againstComputer(ada, { moves: '0,2 1,2' })}`);
  await visitor.press('Hint');
  await visitor.sees('No hint here');

  const tab = await visitor.newTab();
  await tab.visit('analysis?game=classic&moves=a1+a2');
  await getsNoHelp(tab);
  await ada.ok('game.resign', { game_id });
  await tab.sees('X can win for sure');

  // A line from an earlier position ends where it comes close to the game.
  const second = await seat(ada, bo);
  await playByClients([ada, bo], second, cells('0,0 1,1 2,2 1,0'));
  await tab.visit('analysis?game=classic&moves=a1');
  await tab.button(/^Draw: b2$/).waitFor();
  await ada.ok('game.resign', { game_id: second });
  await tab.button(/^Draw: b2, [a-c]/).waitFor();

  // Without the server, its games are remembered, and those on the device count too.
  await playByClients([ada, bo], await seat(ada, bo), cells('0,0'));
  await getsNoHelp(tab);
  await site.crash();
  await tab.sees('Offline');
  await getsNoHelp(tab);
  await tab.visit('analysis?game=classic&moves=b2');
  await tab.sees('it is a draw');
  await visitor.goHome();
  await visitor.answer('Save and leave');
  await startClassic(visitor);
  await visitor.move(1, 1);
  await getsNoHelp(tab);
});

journey('a player and a watcher step back through a running game, and cannot move from the past', async (site) => {
  const [ada, bo] = await site.people('Ada', 'Bo');
  const game_id = await seat(ada, bo, { variant: 'super' });
  // O's third move wins the centre board.
  await playByClients([ada, bo], game_id, cells('4,4 3,4 1,4 3,3 1,1 3,5 1,7'));
  const at = `game/${game_id}`;
  const [player, watcher] = await Promise.all([site.visitor({ as: ada, at, viewport: PHONE }), site.visitor({ at })]);

  await watcher.press('Earlier moves');
  await watcher.cell(3, 5, 'O, last move, board won by O').waitFor();
  await watcher.page.keyboard.press('ArrowLeft');
  await watcher.sees('Move 5 of 7');
  assert.equal(await watcher.cell(3, 5).getAttribute('aria-label'), 'row 4, column 6, empty');

  await player.press('Earlier moves');
  await bo.ok('game.move', { game_id, ply: 7, move: [0, 0] });
  await player.sees('Looking back. It is your turn!');
  await player.cell(0, 1).click({ force: true });
  await player.press('Back to the game');
  await player.cell(0, 0, 'O, last move').waitFor();
  await player.move(0, 2);
  await watcher.sees('Move 5 of 9');
  await watcher.page.keyboard.press('Escape');
  await watcher.cell(0, 2, 'X, last move').waitFor();
});
