// The main journeys on a phone behind a slow link that stalls and drops. Every control is tapped twice.

import assert from 'node:assert/strict';
import { play, seat } from '../../support/client.js';
import { freeze, hide, seesTitle, show } from '../support/attention.js';
import { journey } from '../support/journey.js';
import { recordRequests, recordTones, takeTones } from '../support/probes.js';
import { doubleTap } from '../support/taps.js';
import { enter, nextGames, organise } from '../support/tournaments.js';
import { cells } from '../support/visitor.js';

const CLOCK = { time: { initial_s: 300, increment_s: 0 } };

const tapCell = (visitor, row, col) => doubleTap(visitor.cell(row, col, 'empty'));

/** A client looks at all its account’s games unless it says otherwise. */
const lookAway = (...clients) => Promise.all(clients.map((client) => client.ok('game.look')));

const runningClock = (visitor) => visitor.page.locator('.clock[data-running=true]');

const moveAt = (client, ply) => client.next(({ type, position }) => type === 'game.moved' && position.ply === ply + 1);

journey('an invitation waits for its hidden sender, and both pages say so', async (site) => {
  const [ada, bob] = await site.people('Ada', 'Bob');
  await lookAway(ada);
  const [host, friend] = await Promise.all([
    site.distantVisitor({ as: ada, prepare: recordTones }),
    site.distantVisitor({ as: bob }),
  ]);
  await doubleTap(host.button('Play a friend'));
  const code = (await host.field('Invitation link').inputValue()).split('/').at(-1);
  await hide(host);
  // What it looks at is told again on a new connection.
  host.line.drop();
  await host.sees('Reconnecting');
  await host.stopsSeeing('Reconnecting');

  await friend.visit(`join/${code}`);
  await doubleTap(friend.button('Join'));
  await friend.sees('The clocks wait for Ada to look');
  await friend.sees('Not looking');
  await host.sees('The clocks wait for you to look');
  await seesTitle(host, 'Your game is on!');
  assert.deepEqual(await takeTones(host), ['sine 440', 'sine 659']);

  await show(host);
  await Promise.all([host, friend].map((player) => player.sees(/First move within \d+ s/)));
  await friend.stopsSeeing('Not looking');
  assert.doesNotMatch(await host.page.title(), /Your game is on/);
  await friend.sees('Poor connection');
  assert.equal((await ada.ok('challenge.list')).challenges.length, 0);
});

journey(
  'a game from the queue outlasts a stall, a dead link and a reload, and each move is played once',
  async (site) => {
    const [ada, bob] = await site.people('Ada', 'Bob');
    const requests = recordRequests();
    const player = await site.distantVisitor({ as: ada, ...requests });
    await doubleTap(player.page.locator('label', { hasText: 'Classic' }));
    await doubleTap(player.button('Play online'));
    await player.sees('Looking for a player');
    await bob.ok('queue.join', { variant: 'classic', time: { initial_s: 60, increment_s: 2 } });
    const game_id = (await bob.next('game.started')).game.id;
    const side = await player.side();
    const first = side === 'X' ? 0 : 1;
    if (first) await bob.ok('game.move', { game_id, ply: 0, move: [2, 2] });
    await player.sees('Your turn');

    player.line.stall();
    await tapCell(player, 0, 0);
    await player.cell(0, 0, `${side}, not sent yet`).waitFor();
    await player.sees('No answer');
    player.line.goOn();
    await player.cell(0, 0, `${side}, last move`).waitFor();
    assert.equal(requests.count('auth.resume'), 1);
    assert.equal(requests.count('game.move'), 1);
    await bob.ok('game.move', { game_id, ply: first + 1, move: [1, 0] });
    await player.cell(1, 0, side === 'X' ? 'O' : 'X').waitFor();

    player.line.die();
    await tapCell(player, 0, 1);
    await moveAt(bob, first + 2);
    await bob.ok('game.move', { game_id, ply: first + 3, move: [1, 1] });
    await player.sees('Your turn');

    player.line.stall();
    await tapCell(player, 0, 2);
    await player.sees('Move not sent yet');
    player.page.once('dialog', (leaving) => leaving.accept());
    // The page that made the move must not get another chance to send it.
    await player.page.goto('about:blank');
    player.line.drop();
    player.line.goOn();
    assert.equal((await bob.ok('game.get', { game_id })).game.result, null);
    await player.open(`game/${game_id}`);
    await player.sees('You won!');
  },
);

journey('both know where a rematch stands, at home and after a lost link', async (site) => {
  const [ada, bob] = await site.people('Ada', 'Bob');
  const game_id = await seat(ada, bob);
  await ada.ok('game.resign', { game_id });
  const at = `game/${game_id}`;
  const [x, o] = await Promise.all([site.distantVisitor({ as: ada, at }), site.distantVisitor({ as: bob, at })]);
  await lookAway(ada, bob);
  await o.sees('Ada resigned before both had moved, so it counts for nothing');
  assert.equal(await o.page.locator('.gains').count(), 0);

  await doubleTap(x.button('Rematch'));
  await o.sees('Ada offers a rematch');
  x.line.drop();
  await x.sees('Your offer of a rematch has ended');
  await o.sees('The offer of a rematch has ended');

  await doubleTap(o.link('New game'));
  await x.seat('O').getByText('Not looking').waitFor();
  await doubleTap(x.button('Rematch'));
  await x.sees('You offered a rematch');
  await doubleTap(x.link('New game'));
  await x.sees('Rematch offered To Bob');
  await doubleTap(o.page.getByRole('link', { name: 'Rematch? From Ada' }));
  await doubleTap(o.button('Accept rematch'));
  await doubleTap(x.page.getByRole('link', { name: 'Your game is on' }));
  assert.deepEqual([await x.side(), await o.side()], ['X', 'O']);
});

journey('the clock of a game against the computer stands while its page is frozen', async (site) => {
  const [ada] = await site.people('Ada');
  await lookAway(ada);
  const { game_id } = await ada.ok('game.create', { variant: 'classic', x: {}, o: { computer: 'hard' }, ...CLOCK });
  const player = await site.distantVisitor({ as: ada, at: `game/${game_id}` });
  await tapCell(player, 1, 1);
  await runningClock(player).waitFor();
  await ada.next(({ clock, position }) => position?.ply === 2 && clock.running);

  const thaw = await freeze(player);
  const { clock } = await ada.next((event) => event.clock?.waits_for && event.clock.x_ms < 300_000);
  await thaw();
  const resumed = await ada.next((event) => event.clock?.running && event.clock.x_ms <= clock.x_ms);
  assert.equal(resumed.clock.x_ms, clock.x_ms);
  await doubleTap(player.button('Resign'));
  await doubleTap(player.page.getByRole('dialog').getByRole('button', { name: 'Resign' }));
  await doubleTap(player.button('Next round'));
  await player.stopsSeeing('You resigned');
  assert.equal((await ada.ok('game.list')).games.length, 1);
});

journey('a game against the computer gives back the time in which the link was silent', async (site) => {
  const [ada] = await site.people('Ada');
  await lookAway(ada);
  const { game_id } = await ada.ok('game.create', { variant: 'classic', x: {}, o: { computer: 'hard' }, ...CLOCK });
  const player = await site.distantVisitor({ as: ada, at: `game/${game_id}` });
  await tapCell(player, 1, 1);
  const began = await ada.next(({ type, position }) => type === 'game.moved' && position.ply === 2);

  player.line.stall();
  const { clock } = await ada.next(
    (event) => event.clock?.waits_for && ada.heard.indexOf(event) > ada.heard.indexOf(began),
  );
  assert.equal(clock.x_ms, began.clock.x_ms);
  player.line.goOn();
  await player.stopsSeeing('No answer');
  await ada.next((event) => event.type === 'game.presence' && event.clock.running && event.clock.x_ms <= clock.x_ms);
});

journey('after a restart the clocks wait for a hidden player, who is called back', async (site) => {
  const [ada, bob] = await site.people('Ada', 'Bob');
  const game_id = await seat(ada, bob, CLOCK);
  await play([ada, bob], game_id, cells('0,0 1,1'));
  const at = `game/${game_id}`;
  const [x, o] = await Promise.all([site.distantVisitor({ as: ada, at }), site.distantVisitor({ as: bob, at })]);
  await Promise.all([runningClock(x).waitFor(), runningClock(o).waitFor()]);
  await hide(x);
  await site.crash();
  await o.sees('Reconnecting');
  await site.server.start();

  await o.sees(/The clocks wait for Ada to look, or start in \d+ s/);
  assert.equal(await runningClock(o).count(), 0);
  await o.cell(2, 2).click({ force: true });
  await o.sees('Wait for your turn');
  assert.ok(await o.page.getByText('The clocks wait for Ada').isVisible());
  await seesTitle(x, 'Your game is on!');
  await show(x);
  await runningClock(o).waitFor();
});

journey('a tournament’s game that begins while the link is down is found and played', async (site) => {
  const [organiser, ada] = await site.people('Organiser', 'Ada');
  const code = await organise(organiser, { format: 'swiss', rounds: 1 });
  const [rival] = await enter(site, code, ['Rival']);
  const player = await site.distantVisitor({ as: ada, at: `tournament/${code}` });
  await doubleTap(player.button('Join'));
  await player.button('Withdraw').waitFor();

  player.line.stall();
  await organiser.ok('tournament.start', { code });
  const [{ id: game_id, x: rivalIsX }] = await nextGames([rival]);
  if (rivalIsX) await rival.ok('game.move', { game_id, ply: 0, move: [0, 0] });
  player.line.drop();
  player.line.goOn();
  await tapCell(player, 1, 1);
  assert.deepEqual((await moveAt(rival, rivalIsX ? 1 : 0)).move, [1, 1]);
});
