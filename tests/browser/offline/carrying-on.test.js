// A game on the server, whose network goes.

import assert from 'node:assert/strict';
import { Client, play as playAs } from '../../support/client.js';
import { selfPlay } from '../../wasm/games.js';
import { Instance } from '../../wasm/instance.js';
import { journey } from '../support/journey.js';
import { losingAnswer } from '../support/losing-answer.js';
import { copied, historyOf, installed, onDevice, onServer, picture, synced, until } from '../support/offline.js';
import { fakeClock } from '../support/probes.js';
import { NETWORK_HOST } from '../support/site.js';
import { cells, play, X_WINS } from '../support/visitor.js';

const HERE = { variant: 'classic', x: { name: 'Kim' }, o: { name: 'Lee' } };

const UPLOADED = /"type":"ok","id":\d+,"game_id"/;

/** Plays each move in the next tab, once all have seen the last. */
async function playInTurn(tabs, moves) {
  for (const [ply, [row, col]] of cells(moves).entries()) {
    await tabs[ply % tabs.length].move(row, col);
    await Promise.all(tabs.map((tab) => tab.cell(row, col, 'empty').waitFor({ state: 'detached' })));
  }
}

journey('two tabs carry on one game, which joins the account once although the answer is lost', async (site) => {
  const [ada] = await site.people('Ada');
  const { game_id } = await ada.ok('game.create', HERE);
  const at = `game/${game_id}`;
  const first = await site.visitor({ as: ada, at, prepare: losingAnswer(UPLOADED) });
  const second = await first.newTab();
  await second.visit(at);
  await playInTurn([first, second], '0,0 1,0');
  await Promise.all([first, second].map((tab) => copied(tab)));
  await site.crash();
  await Promise.all([first, second].map(onDevice));
  assert.equal(first.page.url(), second.page.url());
  await playInTurn([first, second], '0,1 1,1 0,2');
  await second.sees('Kim won!');

  await site.server.start();
  const id = await onServer(second);
  assert.equal(await onServer(first), id);
  const games = await historyOf(site, ada.token);
  assert.deepEqual(
    games.map((game) => [game.id, game.moves]),
    [[id, cells(X_WINS)]],
  );
  assert.deepEqual((await (await Client.resume(site.server, ada)).ok('game.list')).games, []);
});

journey('a move that a silent server never answers is played on the device, and the computer replies', async (site) => {
  const [ada] = await site.people('Ada');
  const { game_id } = await ada.ok('game.create', { variant: 'classic', x: {}, o: { computer: 'hard' } });
  const visitor = await site.visitor({ as: ada, at: `game/${game_id}` });
  await copied(visitor);
  process.kill(site.server.pid, 'SIGSTOP');
  await visitor.move(0, 0);
  // Only the centre holds the draw.
  await visitor.cell(1, 1, 'O').waitFor();
  await visitor.move(2, 2);
  await visitor.marks('O').nth(1).waitFor();
  await visitor.sees('Offline');
  process.kill(site.server.pid, 'SIGCONT');
  await visitor.stopsSeeing('Offline');
  await visitor.press('Save');
  await visitor.fill({ 'Name it, if you like': 'On the bus' });
  await visitor.press('Save and leave');
  await synced(visitor);
  const { games } = await ada.ok('game.list');
  assert.deepEqual(
    games.map(({ game, name }) => [name, game.moves.slice(0, 3)]),
    [['On the bus', cells('0,0 1,1 2,2')]],
  );
});

journey('with no room to store it, the page says so and the game goes on', async (site) => {
  const [ada] = await site.people('Ada');
  const { game_id } = await ada.ok('game.create', HERE);
  const visitor = await site.visitor({ as: ada, at: `game/${game_id}`, viewport: { width: 320, height: 568 } });
  await copied(visitor);
  await visitor.page.evaluate(() => {
    IDBDatabase.prototype.transaction = () => {
      throw new DOMException('The disk is full.', 'QuotaExceededError');
    };
  });
  await site.crash();
  await visitor.sees('storage is full or switched off');
  await picture(visitor, 'storage');
  await play([visitor], X_WINS);
  await visitor.sees('Kim won!');
  await site.server.start();
  await onServer(visitor);
  assert.equal((await historyOf(site, ada.token)).length, 1);
});

journey('a game between two accounts asks before it goes on without points, and joins both', async (site) => {
  const [ada, bob] = await site.people('Ada', 'Bob');
  const { game_id } = await ada.ok('game.create', { variant: 'classic', x: {}, o: { token: bob.token } });
  const prepare = (context) =>
    context.addInitScript((token) => {
      if (location.host) localStorage.setItem('noughts.regulars', JSON.stringify([{ name: 'Bob', token }]));
    }, bob.token);
  const visitor = await site.visitor({ as: ada, at: `game/${game_id}`, prepare });
  await copied(visitor);
  await site.crash();
  await visitor.answer('Play without points');
  await onDevice(visitor);
  await play([visitor], X_WINS);
  await visitor.sees('Ada won!');
  await site.server.start();
  await onServer(visitor);
  const { stats } = await (await Client.resume(site.server, bob)).ok('user.get');
  assert.deepEqual(stats, { games: 1, wins: 0, draws: 0, losses: 1, points: 0 });
});

journey('a match that began online goes on to a loss on time, and its summary has every round', async (site) => {
  const [ada] = await site.people('Ada');
  const { game_id } = await ada.ok('game.create', { ...HERE, time: { initial_s: 300, increment_s: 0 } });
  await playAs([ada, ada], game_id, cells(X_WINS));
  await ada.ok('game.rematch', { game_id });
  const { game } = await ada.next((event) => event.rematch_of === game_id);
  await playAs([ada, ada], game.id, cells('0,0 1,1'));
  const visitor = await site.visitor({ as: ada, at: `game/${game.id}`, serviceWorkers: 'allow' });
  await Promise.all([copied(visitor, 'earlierRounds'), installed(visitor)]);
  await fakeClock(visitor.page.context());
  await site.crash();
  await visitor.sees('Only on this device');
  await visitor.page.locator('.clock[data-running=true]').waitFor();
  await visitor.page.clock.fastForward(301_000);
  await visitor.sees('Lee ran out of time');
  await visitor.link('End match').click();
  await visitor.sees('2 rounds · 0 draws');
  await visitor.sees('Kim wins the match!');

  await site.server.start();
  await synced(visitor);
  assert.deepEqual(
    (await historyOf(site, ada.token)).map(({ reason, winner }) => [reason, winner]),
    [
      ['timeout', 'o'],
      ['line', 'x'],
    ],
  );
});

journey(
  'a win on the ladder counts, deleted games stay deleted, and a refused game can be sent again',
  async (site) => {
    const [ada] = await site.people('Ada');
    const [first, second] = (await ada.ok('ladder.get')).steps;
    const { account_key: owner } = await ada.ok('auth.resume', { token: ada.token });
    const { variant, moves } = selfPlay(new Instance(), 'gomoku', { levels: ['hard', 'easy'], nodes: 200 });
    const seats = { x: {}, o: { computer: first.level } };
    const nearlyWon = {
      key: 'one-move-from-a-win',
      owner,
      variant,
      moves: moves.slice(0, -1),
      age_s: 0,
      duration_s: 0,
    };
    const { game_id } = await ada.ok('game.upload', { ...nearlyWon, ...seats });
    await ada.ok('game.create', HERE);
    const visitor = await site.visitor({ as: ada, at: `game/${game_id}`, serviceWorkers: 'allow' });
    await Promise.all([copied(visitor), installed(visitor)]);
    await site.crash();
    await onDevice(visitor);
    await visitor.move(...moves.at(-1));
    await visitor.sees(`Step 1 of 8 climbed! Next: ${second.name}`);
    await visitor.press('Next opponent');
    await visitor.press('Abort');
    await visitor.answer('Abort');
    await visitor.sees('Game aborted');
    await visitor.visit('saved');
    await visitor.press('Delete');
    await visitor.answer('Delete');
    await visitor.stopsSeeing('Kim');
    await visitor.visit('ladder?game=super');
    await visitor.sees(`Locked: beat ${first.name} first`);
    await visitor.pick('Gomoku');
    await visitor.press(`Play ${second.name}`);
    await visitor.move(4, 4);
    await visitor.marks('O').waitFor();

    // The game on the screen stays on the device, while the account fills up elsewhere.
    await site.server.start();
    const again = await Client.resume(site.server, ada);
    await visitor.stopsSeeing('Offline');
    await until(visitor.page, async () => (await again.ok('game.list')).games.length === 0, 'both games are gone');
    assert.equal((await again.ok('ladder.get', { variant })).climbed, 1);
    const others = await Promise.all(Array.from({ length: 100 }, () => again.ok('game.create', HERE)));
    await visitor.goHome();
    await visitor.answer('Save and leave');
    await visitor.sees('The server would not take this game');
    await visitor.page.getByText('What the server said').click();
    await visitor.page.locator('details[open]', { hasText: '100' }).waitFor();
    await again.ok('game.discard', { game_id: others[0].game_id });
    await visitor.press('Send again');
    await synced(visitor);
    assert.equal((await again.ok('game.list')).games.filter(({ game }) => game.from_device).length, 1);
    assert.equal((await historyOf(site, ada.token)).length, 1);
  },
);

journey('on plain http, a page that is open goes on with screens that it has not shown yet', async (site) => {
  const visitor = await site.visitor({ url: `http://${NETWORK_HOST}:${site.server.port}` });
  await visitor.page.waitForFunction(() => {
    const fetched = performance.getEntriesByType('resource').map(({ name }) => name);
    const preloads = [...document.querySelectorAll('link[rel=modulepreload]')];
    return preloads.length > 1 && preloads.every(({ href }) => fetched.includes(href));
  });
  await site.crash();
  await visitor.visit('ladder');
  await visitor.press('Play Sleepy Snail');
  await visitor.move(4, 4);
  await visitor.marks('O').waitFor();
});

/** Runs in the page. A route would turn off the browser's cache, which holds the worker's script. */
function blockWeights() {
  const realFetch = fetch;
  window.blocksWeights = true;
  window.fetch = (url, ...rest) =>
    window.blocksWeights && `${url}`.endsWith('.bin') ? Promise.reject(new TypeError()) : realFetch(url, ...rest);
}

journey('the computer says when it lacks a game’s weights, and moves once it has them', async (site) => {
  const [ada] = await site.people('Ada');
  const { game_id } = await ada.ok('game.create', { variant: 'super', x: {}, o: { computer: 'hard' } });
  const prepare = (context) => context.addInitScript(blockWeights);
  const visitor = await site.visitor({ as: ada, at: `game/${game_id}`, prepare });
  await copied(visitor);
  await site.crash();
  await onDevice(visitor);
  await visitor.move(4, 4);
  await visitor.sees('The computer needs the server once');

  await visitor.page.evaluate(() => Object.assign(window, { blocksWeights: false }));
  await site.server.start();
  await visitor.sees('Your turn');
  await visitor.page.getByText('The computer needs the server once').waitFor({ state: 'detached' });
});
