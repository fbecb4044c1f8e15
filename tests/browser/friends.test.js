import assert from 'node:assert/strict';
import { play, seat, X_WINS } from '../support/client.js';
import { journey } from './support/journey.js';
import { PHONE } from './support/site.js';

journey('two become friends by a link, and play with one tap', async (site) => {
  const [ada, bea] = await site.people('Ada', 'Bea');
  const host = await site.visitor({ as: ada, at: 'friends', viewport: PHONE });
  const link = await host.field('Your link').inputValue();
  await host.goHome();

  const asker = await site.visitor({ as: bea, at: 'friends?add=Guest+Otter+9' });
  await asker.press('Send a request');
  await asker.sees('Ask your friend for their new link.');
  await asker.page.goto(new URL(link.slice(link.indexOf('friends')), asker.page.url()).href);
  await asker.sees('Be friends?');
  assert.deepEqual((await ada.ok('friend.list')).received, []);
  await asker.press('Send a request');
  await asker.button('Withdraw Ada').waitFor();

  await host.page.getByRole('link', { name: 'Friend request' }).click();
  await host.press('Accept Bea');
  await asker.section('My friends').getByText('Online', { exact: true }).waitFor();
  await asker.press('Challenge Ada');
  await host.sees('Has challenged you');
  await bea.close();
  await asker.page.close();
  await host.sees('0 online');
});

journey('of two who ask for a take-back at once, the later sees the other’s question', async (site) => {
  const players = await site.people('Ada', 'Bea');
  const game_id = await seat(...players);
  await play(players, game_id, X_WINS.slice(0, 3));
  const o = await site.visitor({ as: players[1], at: `game/${game_id}`, viewport: PHONE });
  // Holds the page's request back until the opponent's has been made.
  await o.page.evaluate(() => {
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (text) {
      if (!text.includes('game.ask_take_back')) return send.call(this, text);
      const { id } = JSON.parse(text);
      window.sendHeld = () =>
        new Promise((answered) => {
          this.addEventListener('message', ({ data }) => JSON.parse(data).id === id && setTimeout(answered));
          send.call(this, text);
        });
    };
  });
  await o.press('Ask to take your move back');
  await o.page.waitForFunction(() => window.sendHeld);
  await players[0].ok('game.ask_take_back', { game_id, ply: 3 });
  await o.page.evaluate(() => window.sendHeld().then(() => new Promise(requestAnimationFrame)));
  await o.sees('Take back X’s move?');
  assert.equal(await o.page.getByText('An offer is open').count(), 0);
});

journey('a move is taken back for players and a watcher, and the result offers a friendship', async (site) => {
  const players = await site.people('Ada', 'Bea');
  const game_id = await seat(...players);
  await play(players, game_id, X_WINS.slice(0, 3));
  const at = `game/${game_id}`;
  const [x, o, watcher] = await Promise.all([...players, undefined].map((as) => site.visitor({ as, at })));
  await watcher.sees('Watching');
  await x.press('Ask to take your move back');
  await o.sees('Take back X’s move?');
  await o.press('Allow it');
  for (const each of [x, o, watcher]) {
    await each.sees('The move was taken back.');
    await each.cell(0, 1, 'empty').waitFor();
  }
  await x.move(2, 2);
  await watcher.sees('Bea to play');

  await o.press('Resign');
  await o.answer('Resign');
  await x.press('Add friend');
  await o.press('Accept as a friend');
  await x.button('Friend request sent').waitFor({ state: 'detached' });
  assert.equal((await players[0].ok('friend.list')).friends[0].name, 'Bea');
});
