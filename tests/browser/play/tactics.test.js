import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Client, PASSWORD, play, seat } from '../../support/client.js';
import { scratchDir } from '../../support/server.js';
import { journey } from '../support/journey.js';
import { until } from '../support/offline.js';
import { seesFigures } from '../support/probes.js';
import { bestMove, judged, MISSED_WIN, otherMoves, playRight, solve, tacticOf, tacticsOf } from '../support/tactics.js';
import { cells } from '../support/visitor.js';

/** Resolves to the tactic that the page has chosen. */
async function chosen({ page }) {
  const address = /tactics\/(\w+)\/(\d+)$/;
  await page.waitForURL(address);
  const [, variant, number] = address.exec(page.url());
  return tacticsOf(variant)[number - 1];
}

/** Waits until the account has exactly these tries at Drop, each as `[number, solved]`. */
function accountHas(visitor, client, expected) {
  const listed = async () => (await client.ok('tactics.list', { variant: 'drop' })).tries;
  const text = (tries) => String(tries.sort(([one], [another]) => one - another));
  const holds = async () => text((await listed()).map(({ number, solved }) => [number, solved])) === text(expected);
  return until(visitor.page, holds, `the account has ${expected}`);
}

/** A tactic of Drop, and a second move that wins although it is not the quickest. */
function tacticWithASlowerWin() {
  for (const tactic of tacticsOf('drop').filter(({ length }) => length === 2)) {
    const first = bestMove(tactic);
    const later = { ...tactic, moves: [...tactic.moves, first, judged(tactic, first).reply] };
    const slower = otherMoves(later).find((move) => judged(later, move).moves_left === 1);
    if (slower) return { tactic, slower };
  }
  assert.fail('No tactic has a slower win.');
}

journey('a visitor solves and misses tactics, and their guest account takes that to another device', async (site) => {
  const { tactic, slower } = tacticWithASlowerWin();
  const visitor = await site.visitor({ at: tactic.path });
  await visitor.sees('Win in 2 moves');
  await solve(visitor, await playRight(visitor, await playRight(visitor, tactic), slower));
  await visitor.sees('Solved!');
  await visitor.sees(/Your rating: \d+ \(\+\d+\)/);
  const rating = Number(/\d+/.exec(await visitor.page.locator('.terms').innerText()));

  await visitor.link('Next').click();
  await visitor.sees('Help counts as a miss');
  const next = await chosen(visitor);
  assert.notEqual(next.number, tactic.number);
  assert.ok(Math.abs(next.rating - (rating - 100)) <= 100, `${next.rating} for ${rating}`);
  await visitor.move(...otherMoves(next)[0]);
  await visitor.sees('Not that one');
  await visitor.sees(/Your rating: \d+ \(−\d+\)/);
  await visitor.page.reload();
  await visitor.sees('only the first try counts');
  await solve(visitor, next);
  await visitor.link('Analyse').click();
  await visitor.page.waitForURL(new RegExp(`analysis\\?game=drop.*move=${next.moves.length}$`));

  const guest = await Client.signedIn(site.server, 'auth.resume', { token: await visitor.token() });
  await accountHas(visitor, guest, [
    [tactic.number, true],
    [next.number, false],
  ]);
  const phone = await site.visitor({ as: guest, at: 'tactics', timezoneId: 'Pacific/Auckland' });
  await visitor.navigate('Learn', 'Tactics');
  for (const device of [phone, visitor]) {
    await device.link(/Drop.*1 of 2 solved.*Rating/).waitFor();
    await seesFigures(device.page, 'Day streak 1', 'Best run 1');
    await device.link('today’s tactic').click();
  }
  assert.deepEqual(await chosen(phone), await chosen(visitor));
});

journey('help counts as a miss, and tries made offline reach only the account that made them', async (site) => {
  const [ada, bob] = await site.people('Ada', 'Bob');
  const [hinted, shown] = [tacticOf('drop', 1), tacticOf('drop', 2)];
  const visitor = await site.visitor({ as: ada, at: hinted.path });
  await visitor.press('Hint');
  await visitor.sees(`Try column ${bestMove(hinted)[1] + 1}`);
  await solve(visitor, hinted);
  await visitor.sees('You got there!');
  await accountHas(visitor, ada, [[hinted.number, false]]);

  await site.crash();
  await visitor.sees('Offline');
  await visitor.visit(shown.path);
  await visitor.sees('Win in 2 moves');
  await visitor.press('Show solution');
  await visitor.sees('That is the win');
  await site.server.start();
  const again = await Client.signedIn(site.server, 'auth.login', { name: 'Ada', password: PASSWORD });
  await accountHas(visitor, again, [
    [hinted.number, false],
    [shown.number, false],
  ]);

  await visitor.visit('account');
  await visitor.press('Sign out');
  await until(visitor.page, () => visitor.page.evaluate(() => !localStorage['noughts.tactics']), 'the tries are gone');
  await visitor.visit('signin');
  await visitor.signIn(bob.user.name, PASSWORD);
  await visitor.page.getByRole('banner').getByText('Bob').waitFor();
  await visitor.navigate('Learn', 'Tactics');
  await visitor.link(/Drop.*Start here/).waitFor();
});

journey('a missed win becomes a tactic, but not while a running game has its position', async (site) => {
  const [ada, bob] = await site.people('Ada', 'Bob');
  const visitor = await site.visitor({ as: ada, at: 'tactics/mistakes' });
  await visitor.sees('Finish a game of Super, Ultimate, Gomoku, or Drop');
  const [finished, running] = [await seat(ada, bob, { variant: 'drop' }), await seat(ada, bob, { variant: 'drop' })];
  await play([ada, bob], finished, cells(MISSED_WIN));
  await play([ada, bob], running, cells(MISSED_WIN).slice(0, 6));
  await visitor.visit(`tactics/mistakes/${running}`);
  await visitor.sees('This game is not over');
  await visitor.visit(`tactics/mistakes/${finished}/7`);
  await visitor.sees('too like your unfinished game');
  await bob.ok('game.resign', { game_id: running });

  await visitor.visit(`tactics/mistakes/${running}`);
  await visitor.sees('No missed wins here');
  await visitor.visit(`review/${finished}`);
  await visitor.link('Learn from your mistakes').click();
  await visitor.link('Move 7: win in 1').click();
  await visitor.move(2, 0);
  await visitor.sees('Solved!');
  assert.deepEqual((await ada.ok('tactics.list', { variant: 'drop' })).tries, []);
});

journey('the downloaded game has the tactics, and keeps its progress', async (site) => {
  const file = join(scratchDir(), 'Noughts.html');
  writeFileSync(file, await (await fetch(`${site.server.url}/api/noughts.html`)).text());
  const tactic = tacticOf('super', 1);
  const visitor = await site.visitor({ url: `${pathToFileURL(file).href}#`, at: tactic.path });
  await solve(visitor, tactic);
  await visitor.sees('Solved!');
  await visitor.open('tactics/super/601601');
  await visitor.sees('There is no such tactic');
  await visitor.link('Pick another tactic').click();
  await visitor.page.reload();
  await visitor.link(/Super.*1 of 1 solved/).waitFor();
});
