import assert from 'node:assert/strict';
import { journey } from '../support/journey.js';
import { play, X_WINS } from '../support/visitor.js';

const RECONNECTING = 'Reconnecting';

async function bySide(one, another) {
  const sides = await Promise.all([one.side(), another.side()]);
  assert.deepEqual([...sides].sort(), ['O', 'X']);
  return sides[0] === 'X' ? [one, another] : [another, one];
}

journey('a member and a guest pair, and finish a game and a rematch across a killed server', async (site) => {
  const [member, guest] = await Promise.all([site.visitor(), site.visitor()]);
  await member.open('signup');
  await member.signUp('Ada');
  for (const player of [member, guest]) {
    await player.pick('Classic');
    await player.press('Play online');
  }
  const [first, second] = await bySide(member, guest);
  await play([first, second], '0,0 1,0');
  await first.cell(1, 0, 'O').waitFor();

  await site.crash();
  await Promise.all([first.sees(RECONNECTING), second.sees(RECONNECTING)]);
  await first.move(0, 1);
  await first.cell(0, 1, 'X').waitFor();
  await site.server.start();

  await second.cell(0, 1, 'X, last move').waitFor();
  await play([second, first], '1,1 0,2');
  await first.sees('You won!');
  await second.sees(`${await first.name()} won!`);
  assert.equal(await second.page.locator('.strikes path').count(), 1);
  assert.equal(await guest.link('Sign up').count(), 1);
  assert.equal(await member.link('Sign up').count(), 0);

  await first.press('Rematch');
  await second.press('Accept rematch');
  await Promise.all([second.sees('You are X'), first.sees('You are O')]);
  await play([second, first], X_WINS);
  await second.sees('You won!');
  for (const side of ['X', 'O']) await first.seat(side).getByText('1 won in this series').waitFor();
});

journey('a link that dies silently is found out, and the unanswered move is sent again', async (site) => {
  let connections = 0;
  let deadUpTo = 0;
  const prepare = async (context) => {
    await context.clock.install();
    await context.routeWebSocket(/\/ws$/, (page) => {
      const connection = ++connections;
      const server = page.connectToServer();
      page.onMessage((text) => connection > deadUpTo && server.send(text));
      server.onMessage((text) => connection > deadUpTo && page.send(text));
    });
  };
  const { x, o } = await site.game({ x: { prepare } });
  deadUpTo = connections;
  await x.move(1, 1);
  await x.cell(1, 1, 'X').waitFor();
  assert.equal(await o.cell(1, 1, 'empty').count(), 1);

  // One jump brings the ping, and the next one its deadline.
  await x.page.clock.fastForward(15_000);
  await x.page.clock.fastForward(15_000);
  await o.cell(1, 1, 'X').waitFor();
  await o.move(0, 0);
  await x.cell(0, 0, 'O').waitFor();
});

journey('one tap joins someone who is waiting for an unusual game', async (site) => {
  const [waiter, joiner] = await Promise.all([site.visitor(), site.visitor()]);
  await waiter.setUp('Anyone online', { grid: [4, 6, 4, 1], time: 'Clock' });
  await waiter.press('Find a player');
  await waiter.sees('Looking for a player');

  const offer = joiner.link(await waiter.name());
  assert.match(await offer.textContent(), /4 in a row on 4×6 · 5 min \+ 3 s/);
  assert.equal(await waiter.link('Join').count(), 0);
  await offer.click();

  await bySide(waiter, joiner);
  assert.equal(joiner.page.url(), waiter.page.url());
  assert.equal(await joiner.page.getByRole('gridcell').count(), 24);
});

journey('a place in the queue is taken again after a restart, and given up for an invitation', async (site) => {
  const waiter = await site.visitor();
  await waiter.press('Play online');
  await waiter.sees('Looking for a player');
  await site.crash();
  await site.server.start();

  const onlooker = await site.visitor();
  await onlooker.link(await waiter.name()).waitFor();
  await waiter.press('Get an invitation link');
  await waiter.sees('Super · 5 min + 3 s');
  await onlooker.sees('Nobody is waiting');
});

journey('a second tab that takes over the search ends it in the first', async (site) => {
  const first = await site.visitor();
  await first.press('Play online');
  await first.sees('Looking for a player');
  const second = await first.newTab();
  await second.press('Play online');
  await first.sees('The search has stopped');

  const opponent = await site.visitor();
  await opponent.link('Join').click();
  await bySide(second, opponent);
});

journey('a watcher follows a game and its rematch, without an account or a move', async (site) => {
  const { x, o } = await site.game();
  const watcher = await site.visitor();
  await x.move(0, 0);
  await watcher.page.goto(x.page.url());
  await watcher.cell(0, 0, 'X').waitFor();
  await watcher.sees('Watching');
  assert.equal(await watcher.page.getByRole('gridcell', { disabled: false }).count(), 0);

  await play([o, x], '1,0 0,1 1,1 0,2');
  await watcher.sees(`${await x.name()} won!`);
  await x.press('Rematch');
  await o.press('Accept rematch');
  await watcher.link('Watch rematch').click();
  await o.move(2, 2);
  await watcher.cell(2, 2, 'X').waitFor();
  assert.equal(await watcher.page.getByRole('link', { name: 'Sign in' }).count(), 1);
});
