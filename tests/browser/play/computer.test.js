import assert from 'node:assert/strict';
import { journey } from '../support/journey.js';
import { againstComputer, followHints } from '../support/opponents.js';
import {
  fakeClock,
  holdMessages,
  recordHeadings,
  recordTones,
  skipTheWait,
  takeHeadings,
  takeTones,
} from '../support/probes.js';

const PRACTICE = 'This game does not count';

journey('one tap starts a game against the computer, which thinks, answers and is offered no draw', async (site) => {
  const answer = holdMessages(({ type, by }) => type === 'game.moved' && by === 'o');
  const visitor = await site.visitor({ prepare: answer.prepare });
  await visitor.press('Play the computer');
  await visitor.seat('O').getByText('Computer medium').waitFor();
  await visitor.move(4, 4);
  await visitor.seat('O').getByText('Thinking').waitFor();
  assert.equal(await visitor.button('Hint').getAttribute('aria-disabled'), 'true');
  answer.release();
  await visitor.marks('O').waitFor();
  await visitor.sees('Your turn');
  assert.equal(await visitor.button(/draw/i).count(), 0);
  assert.equal(await visitor.page.getByText(PRACTICE).count(), 0);
});

journey('game, level and side are chosen, and the loser starts the next round', async (site) => {
  const visitor = await site.visitor();
  await visitor.link('Pick a level').click();
  for (const choice of ['Hard', 'Classic', 'O, second']) await visitor.pick(choice);
  await visitor.press('Start the game');
  await visitor.marks('X').waitFor();
  await visitor.page.getByRole('gridcell', { disabled: false }).first().click();
  await visitor.press('Resign');
  await visitor.answer('Resign');
  await visitor.sees('Computer hard won!');
  assert.equal(await visitor.seat('X').getByRole('link').count(), 0);

  await visitor.press('Next round');
  await visitor.sees('You are X');
  await visitor.seat('O').getByText('1 won in this series').waitFor();
  await visitor.seat('X').getByText('0 won in this series').waitFor();
  await visitor.open('');
  await visitor.button(/Play the computer Hard/).waitFor();
});

journey('a hint is shown on the board and read out, until a move is made', async (site) => {
  const [ada] = await site.people('Ada');
  const game = await againstComputer(ada, { moves: '0,0 1,0 0,1 1,1' });
  const visitor = await site.visitor({ as: ada, at: `game/${game}` });
  await visitor.sees(PRACTICE);
  await visitor.press('Hint');
  await visitor.page.locator('[aria-live]').getByText('Hint: try row 1, column 3.').waitFor();
  await visitor.cell(0, 2, 'empty, hint').locator('.callout').waitFor();
  await visitor.move(0, 2);
  await visitor.sees('You won!');
  assert.equal(await visitor.page.locator('.callout').count(), 0);
});

journey('moves are taken back in place, in silence, and leave nothing for Back to find', async (site) => {
  const visitor = await site.visitor({
    prepare: (context) => Promise.all([recordTones(context), recordHeadings(context)]),
  });
  await visitor.pick('4 in a row');
  await visitor.press('Play the computer');
  for (const turn of [0, 1]) {
    await visitor.page.getByRole('gridcell', { disabled: false }).first().click();
    await visitor.marks('O').nth(turn).waitFor();
  }
  const firstAddress = visitor.page.url();
  await Promise.all([takeTones(visitor), takeHeadings(visitor)]);

  await visitor.press('Take back');
  await visitor.sees('a win will not count');
  await visitor.answer('Take back');
  await visitor.sees(PRACTICE);
  assert.deepEqual([await visitor.marks('X').count(), await visitor.marks('O').count()], [1, 1]);
  await visitor.page.keyboard.press('Enter');
  await visitor.marks('X').waitFor({ state: 'hidden' });
  assert.deepEqual(await takeHeadings(visitor), ['Your turn']);
  assert.deepEqual(await takeTones(visitor), []);

  await visitor.move(2, 2);
  await visitor.marks('O').waitFor();
  const lastAddress = visitor.page.url();
  await visitor.page.evaluate(() => history.back());
  await visitor.answer('Leave');
  await visitor.link('Resume').waitFor();
  await visitor.page.goto(firstAddress);
  await visitor.cell(2, 2, 'X').waitFor();
  assert.equal(visitor.page.url(), lastAddress);
});

journey('beating a step of the ladder is celebrated, opens the next, and shows on the profile', async (site) => {
  const [ada] = await site.people('Ada');
  const [first, second] = (await ada.ok('ladder.get')).steps;
  const visitor = await site.visitor({ as: ada });
  await visitor.navigate('Learn', 'The ladder');
  await visitor.sees(`Locked: beat ${first.name} first`);
  assert.equal(await visitor.button(/^Play/).count(), 1);
  await visitor.pick('Drop');
  await visitor.sees('Computer players of Drop');
  await visitor.page.reload();
  await visitor.sees('Computer players of Drop');
  await visitor.press(`Play ${first.name}`);

  // The hints nearly always win. A game that they do not is played again.
  for (;;) {
    const { game } = await ada.next('game.started');
    await visitor.seat('O').getByText(first.name).waitFor();
    if ((await followHints(ada, game.id)) === 'x') break;
    await visitor.open('ladder');
    await visitor.press(`Play ${first.name}`);
  }
  await visitor.sees(`Step 1 of 8 climbed! Next: ${second.name}`);
  await visitor.press('Next opponent');
  await visitor.seat('O').getByText(second.name).waitFor();
  await visitor.seat('O').getByText('Computer').waitFor();

  // The page opens at the ladder last played, and the other ladders have neither its progress nor its saved game.
  await visitor.open('ladder');
  await visitor.button(`Carry on against ${second.name}`).waitFor();
  await visitor.pick('Super');
  await visitor.sees(`Locked: beat ${first.name} first`);
  await visitor.stopsSeeing('game is waiting');
  await visitor.visit('ladder?game=classic');
  await visitor.sees('That game has no ladder');

  await visitor.open('players/Ada');
  await visitor.section('Ladders').getByText('1 of 8 beaten').waitFor();
  await visitor.section('Ladders').getByRole('link', { name: 'Drop' }).waitFor();
  await visitor.link(`vs ${first.name} Computer`).first().waitFor();
});

journey('a ladder game is saved and carried on, and taking back asks before it becomes practice', async (site) => {
  const [ada] = await site.people('Ada');
  const visitor = await site.visitor({ as: ada, at: 'ladder' });
  await visitor.press('Play Sleepy Snail');
  await visitor.press('Abort');
  await visitor.answer('Keep playing');
  for (const turn of [0, 1]) {
    await visitor.page.getByRole('gridcell', { disabled: false }).first().click();
    await visitor.marks('O').nth(turn).waitFor();
  }
  const address = visitor.page.url();
  await visitor.press('Save');
  await visitor.fill({ 'Name it, if you like': 'two '.repeat(20) });
  await visitor.answer('Save and leave');
  await visitor.seesProblemAt('Name it, if you like', 'up to 40 characters');
  await visitor.fill({ 'Name it, if you like': 'Slow one' });
  await visitor.answer('Save and leave');
  await visitor.page.getByRole('row', { name: 'Slow one' }).waitFor();

  await visitor.visit('ladder');
  await visitor.press('Carry on against Sleepy Snail');
  await visitor.press('Take back');
  await visitor.sees('a win will not open the next opponent');
  await visitor.answer('Keep playing');
  assert.equal(visitor.page.url(), address);
  await visitor.press('Take back');
  await visitor.answer('Take back');
  await visitor.sees(PRACTICE);
  assert.equal(await visitor.button('Abort').count(), 0);
  await visitor.press('Resign');
  await visitor.answer('Resign');
  await visitor.sees('Sleepy Snail won!');

  await visitor.visit('replays');
  await visitor.link(/vs Sleepy Snail .* Practice/).waitFor();
  assert.equal(await visitor.link('Review').count(), 1);
});

async function playWhileWaiting(site) {
  const waiter = await site.visitor({ prepare: fakeClock });
  await waiter.press('Play online');
  await skipTheWait(waiter);
  await waiter.press('Play the computer meanwhile');
  await waiter.move(4, 4);
  await waiter.marks('O').waitFor();
  await waiter.sees('Still looking');
  return waiter;
}

journey('a place in the queue is kept while playing the computer, across a reload too', async (site) => {
  const waiter = await playWhileWaiting(site);
  await waiter.page.reload();
  await waiter.sees('Still looking');
  const joiner = await site.visitor();
  await joiner.link('Join').click();
  await joiner.side();
  await waiter.page.waitForURL(joiner.page.url());
  await waiter.stopsSeeing('Still looking');

  await waiter.press('Abort');
  await waiter.answer('Abort');
  await waiter.link('New game').click();
  await waiter.section('Your games').getByRole('link', { name: 'Computer medium' }).click();
  await waiter.cell(4, 4, 'X').waitFor();
});

journey('the search is stopped from the game against the computer, which goes on', async (site) => {
  const waiter = await playWhileWaiting(site);
  const onlooker = await site.visitor();
  await onlooker.link('Join').waitFor();
  await waiter.press('Stop looking');
  await onlooker.sees('Nobody is waiting');
  await waiter.stopsSeeing('Still looking');
  await waiter.sees('Your turn');
});

journey('the computer is played in quick mode, and a house bot is picked from a list', async (site) => {
  const visitor = await site.visitor({ at: 'computer' });
  await visitor.pick('Quick mode');
  await visitor.press('Start the game');
  await visitor.sees('5 s a move');
  await visitor.open('computer');
  await visitor.link('House Bot Tough').click();
  await visitor.press('Send the challenge');
  await visitor.page.getByRole('region').getByText('House Bot Tough').waitFor();
});
