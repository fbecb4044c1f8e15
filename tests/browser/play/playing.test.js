import assert from 'node:assert/strict';
import { journey } from '../support/journey.js';
import { cells, play } from '../support/visitor.js';

/** X wins the three small boards at the top, and O wins none. */
const X_WINS_SUPER = '1,0 3,0 1,1 3,3 1,2 3,6 1,3 3,1 1,4 3,4 1,5 3,7 2,6 6,0 2,7 6,3 2,8';

/** The centre board fills up without a line. */
const CENTRE_DRAWN = '5,4 7,4 3,3 1,1 4,3 4,1 3,5 1,7 4,4 4,5 4,7 5,3 7,1 3,4 1,4 5,5';

const playable = (visitor) => visitor.page.getByRole('gridcell', { disabled: false });

journey('super shows where a move sends the opponent, and is played to the end', async (site) => {
  const { x, o } = await site.game({ game: 'Super' });
  await x.sees('Play in any open board');
  await x.cell(0, 5).hover();
  await x.page.locator('.small-board:nth-child(3)[data-destination=true]').waitFor();
  assert.equal(await x.page.locator('[data-destination=true]').count(), 1);
  await x.cell(0, 5, 'empty, sends to the top right board').waitFor();

  const [opening, ...rest] = X_WINS_SUPER.split(' ');
  await x.move(...cells(opening)[0]);
  await o.sees('Play in the middle left board');
  assert.equal(await playable(o).count(), 9);
  await o.cell(8, 8).click({ force: true });
  await o.sees('You have to play in the middle left board');

  await play([o, x], rest.join(' '));
  await x.sees('You won!');
  await o.sees('Three boards in a row');
  assert.equal(await o.page.locator('.small-board[data-state=x] .mark').count(), 3);
  assert.equal(await o.page.locator('.strikes path').count(), 1);
});

journey('a drawn small board wears both marks in super, and neither in ultimate', async (site) => {
  const marksOnCentre = async (game) => {
    const both = await site.visitor();
    await both.playHere({ game });
    await play([both], CENTRE_DRAWN);
    await both.sees('and drew that board');
    return both.page.locator('.small-board:nth-child(5) :is(.ink-x, .ink-o)').count();
  };
  assert.deepEqual(await Promise.all(['Super', 'Ultimate'].map(marksOnCentre)), [2, 0]);
});

journey('a grid with two marks a turn is played to the end', async (site) => {
  const { x, o } = await site.game({ grid: [4, 7, 4, 2] });
  await x.sees('2 marks left this turn');
  await x.move(0, 3);
  await x.sees('1 mark left this turn');
  await play([x, o, o, x, x], '1,4 0,0 1,0 2,5 3,6');
  await x.sees('You won!');
  assert.equal(await o.page.getByRole('gridcell').count(), 28);
});

journey('two named players at one device make two lines at once, and play again', async (site) => {
  const both = await site.visitor();
  await both.setUp('Someone here', {});
  await both.fill({ 'Who plays X?': 'ليلى', 'Who plays O?': '<b>Bo</b>' });
  await both.press('Start the game');
  await both.page.getByRole('alert').waitFor();
  await both.fill({ 'Who plays O?': '小明' });
  await both.press('Start the game');

  await both.sees('ليلى to play');
  await play([both], '0,0 0,1 0,2 1,0 2,0 1,2 2,2 2,1 1,1');
  await both.page.getByRole('heading').locator('bdi', { hasText: 'ليلى' }).waitFor();
  await both.sees('ليلى won!');
  assert.equal(await both.page.locator('.strikes path').count(), 2);
  await both.press('Rematch');
  await both.sees('小明 to play');
  await both.seat('O').getByText('1 won in this series').waitFor();
});

journey('a reload keeps the seat and the clocks, and a closed tab shows as away', async (site) => {
  const { x, o } = await site.game({ time: 'Clock' });
  await o.sees(/First move within \d+ s/);
  await play([x, o], '0,0 1,1');
  await x.cell(1, 1, 'O').waitFor();
  x.page.once('dialog', (leaving) => leaving.accept());
  await x.page.reload();
  await x.sees('Your turn');
  await x.seat('X').locator('[role=timer][data-running=true]').waitFor();
  assert.equal(await x.seat('O').getByRole('timer').textContent(), '1:02');
  await x.move(0, 1);
  await o.cell(0, 1, 'X').waitFor();

  await o.page.close();
  await x.seat('O').getByText('Away').waitFor();
  await x.sees(/They are away, and lose in \d+ s/);
});

journey('a draw is declined, then agreed, and the rematch is declined', async (site) => {
  const { x, o } = await site.game();
  await play([x, o], '0,0 1,1');
  await x.press('Offer draw');
  await o.press('Decline');
  await x.sees('Your offer of a draw was declined');
  await o.press('Offer draw');
  await x.press('Accept draw');
  await Promise.all([x.sees('It’s a draw'), o.sees('Both players agreed')]);

  await x.press('Rematch');
  await o.press('Decline');
  await x.sees('Your offer of a rematch was declined');
});

journey('a game can be aborted until both have moved, and resigned after a question', async (site) => {
  const { x, o } = await site.game();
  await x.move(0, 0);
  await o.press('Abort');
  await o.answer('Abort');
  await x.sees('Game aborted');

  await x.press('Rematch');
  await o.press('Accept rematch');
  await play([x, o], '0,0 1,1');
  await o.press('Resign');
  await o.answer('Keep playing');
  await x.move(0, 1);
  await o.move(2, 2);
  await o.press('Resign');
  await o.answer('Resign');
  await x.sees('You won!');
  await o.sees('You resigned');
});

journey('a refused move is taken back with the reason', async (site) => {
  let sendOn;
  const held = new Promise((resolve) => {
    sendOn = resolve;
  });
  // The page sends only legal moves, so one is pushed off the board on its way to the server.
  const prepare = (context) =>
    context.routeWebSocket(/\/ws$/, (page) => {
      const server = page.connectToServer();
      page.onMessage(async (text) => {
        if (text.includes('"move":[2,2]')) await held;
        server.send(text.replace('"move":[2,2]', '"move":[9,9]'));
      });
    });
  const both = await site.visitor({ prepare });
  await both.playHere();
  await both.move(2, 2);
  await both.cell(2, 2, 'X').waitFor();
  sendOn();
  await both.cell(2, 2, 'empty').waitFor();
  assert.match(await both.page.locator('.note').textContent(), /\w+ \w+/);
  await both.move(0, 0);
  await both.sees('Player Two to play');
});

journey('quick mode moves for a player who does not', async (site) => {
  const both = await site.visitor();
  await both.setUp('Someone here', { game: 'Gomoku', time: 'Quick mode' });
  await both.sees('The first player wins by force');
  await both.slide('Time a move', 0);
  await both.press('Start the game');
  await both.sees('Player One’s time ran out, so a random move was played');
  await both.page.getByRole('gridcell', { name: /, X/ }).first().waitFor();
});

journey('leaving a running game asks first, by link or by Back, and home leads back to it', async (site) => {
  const both = await site.visitor();
  await both.pick('Classic');
  await both.press('Two players here');
  await both.move(1, 1);
  const game = both.page.url();

  await both.page.getByRole('link', { name: 'Noughts' }).click();
  await both.answer('Stay');
  await both.move(0, 0);
  await both.page.evaluate(() => history.back());
  await both.page.getByRole('dialog').waitFor();
  await both.page.waitForURL(game);
  await both.answer('Leave');

  await both.link('Player One and Player Two').click();
  await both.cell(0, 0, 'O').waitFor();
  assert.equal(both.page.url(), game);
});
