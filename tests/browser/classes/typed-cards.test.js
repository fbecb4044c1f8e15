import assert from 'node:assert/strict';
import { classOf, seesCardOf } from '../support/classes.js';
import { journey } from '../support/journey.js';

journey('two pupils play at one tablet by their cards, wherever they type them', async (site) => {
  const admin = await site.admin();
  const { pupils } = await classOf(
    admin,
    '5B',
    ['Ada', 'Bo', 'Cy'].map((name) => [`${name} Quill`, name]),
  );
  const [ada, bo, cy] = pupils;
  const tablet = await site.visitor();

  await tablet.fill({ 'Got a code from a friend?': ada.card });
  await tablet.press('Open');
  await tablet.sees('That code opens no class');
  assert.equal(tablet.page.url(), `${site.server.url}/join`);
  await tablet.press('The code is on my card');
  await seesCardOf(tablet, 'Ada');

  const showCard = async ({ card }) => {
    await tablet.fill({ 'The code on your card': card.toLowerCase() });
    await tablet.answer('Sign in');
  };
  await tablet.link('Add names').click();
  await tablet.pick('Classic');
  await tablet.press('Ada plays X');
  await tablet.press('Sign in to play O');
  await showCard(bo);
  await tablet.sees('This game counts on the leaderboard.');
  await tablet.press('Start the game');
  await tablet.move(0, 0);
  await tablet.cell(0, 0, 'X').waitFor();

  await tablet.page.reload();
  await tablet.press('Sign in to play on');
  await showCard(cy);
  await tablet.seesProblemAt('The code on your card', 'someone else’s card');
  await showCard(bo);
  for (const [row, col, mark] of [
    [1, 0, 'O'],
    [0, 1, 'X'],
    [1, 1, 'O'],
    [0, 2, 'X'],
  ]) {
    await tablet.move(row, col);
    await tablet.cell(row, col, mark).waitFor();
  }
  assert.equal((await admin.ok('user.get', { name: 'Bo' })).stats.losses, 1);

  // Without the server no card works, so the next child can at least stop being Ada.
  await tablet.goHome();
  await tablet.visit('card');
  await tablet.sees('Your card signs them out.');
  await site.crash();
  await tablet.press('Sign them out');
  await tablet.stopsSeeing('is signed in here now');
});
