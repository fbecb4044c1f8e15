import assert from 'node:assert/strict';
import { play, seat, X_WINS } from '../../support/client.js';
import { addUptime, leaveGamesFor } from '../../support/database.js';
import { journey } from '../support/journey.js';
import { PHONE } from '../support/site.js';

journey('games by days are played over several visits, the most urgent first', async (site) => {
  const [ada, bob] = await site.people('Ada', 'Bob');
  const maker = await site.visitor({ as: ada, at: 'days', viewport: PHONE });
  await maker.link('Post an offer').click();
  await maker.pick(/^Classic$/);
  await maker.pick('X, first');
  await maker.press('Post an open offer');
  await maker.sees('Your offer is open');
  await maker.page.goto('about:blank');

  const urgent = await seat(ada, bob, { time: { days: 1 } });
  await play([ada, bob], urgent, X_WINS.slice(0, 2));
  const taker = await site.visitor({ as: bob, at: 'days' });
  await taker
    .section('Open offers')
    .getByRole('link', { name: /Ada.*3 days a move/ })
    .click();
  await taker.press('Join');
  await taker.seat('X').getByText('3d 0h').waitFor();

  await site.crash();
  addUptime(site.server, 20);
  await site.server.start();
  await maker.open('learn');
  await maker.sees('Your turn in 2 games');
  assert.match(await maker.page.title(), /^\(2\) /);
  await maker.page.getByRole('link', { name: 'Your turn in 2 games' }).click();
  await maker
    .seat('X')
    .getByText(/^(4h 0m|3h 59m)$/)
    .waitFor();
  await maker.move(0, 1);
  await maker.link('Next game').click();
  await maker.seat('X').getByText('2d 4h').waitFor();
  await maker.move(1, 1);
  await maker.stopsSeeing(/in \d games?/);

  // The other's page has been open all along, and has only reconnected.
  await taker.sees('Your turn in 2 games');
  await taker.move(0, 0);
  await maker.sees('Your turn in 1 game');
  await maker.goHome();
  await maker.sees('Let’s play!');
});

journey('a game without a clock says when it can be claimed, and then is', async (site) => {
  const [ada, bob] = await site.people('Ada', 'Bob');
  const game = await seat(ada, bob);
  await play([ada, bob], game, X_WINS.slice(0, 3));
  const leaveFor = async (days) => {
    await site.crash();
    leaveGamesFor(site.server, days);
    await site.server.start();
  };
  await leaveFor(2);
  const visitor = await site.visitor({ as: ada, at: `game/${game}`, viewport: PHONE });
  await visitor.sees('Unless they move, you can claim this game from');
  await leaveFor(14);
  await visitor.press('Claim the win');
  await visitor.sees('Bob left the game.');
});
