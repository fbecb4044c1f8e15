// "Download the game": one file, opened from the disk.

import assert from 'node:assert/strict';
import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { scratchDir } from '../../support/server.js';
import { journey } from '../support/journey.js';
import { picture } from '../support/offline.js';
import { NETWORK_HOST, PHONE } from '../support/site.js';
import { play, X_WINS } from '../support/visitor.js';

/** Words that promise or miss something that only a server gives. */
const OF_A_SERVER =
  /server|connect(?!6)|online|sign (in|up)|account|leaderboard|share|gif|daily|today|every day|house bot|friend|only on this/i;

/** The site fails a test whose page asks any host for anything, or breaks its own content policy. */
const opening = (site, file, options) =>
  site.visitor({ url: `${pathToFileURL(file).href}#`, viewport: PHONE, ...options });

/** Waits for the text, and checks that the screen offers nothing that needs a server. */
async function seesOwnScreen(visitor, text, name) {
  await visitor.sees(text);
  assert.doesNotMatch(await visitor.page.locator('body').innerText(), OF_A_SERVER);
  await picture(visitor, `file-${name}`);
}

async function savedFile(site) {
  const file = join(scratchDir(), 'Noughts.html');
  writeFileSync(file, await (await fetch(`${site.server.url}/api/noughts.html`)).text());
  return file;
}

journey(
  'the game is downloaded from a private server on plain http, and plays on through a reload and a closed browser',
  async (site) => {
    const ada = await site.admin('Ada');
    const online = await site.visitor({ url: `http://${NETWORK_HOST}:${site.server.port}/club`, at: 'me' });
    await online.page.evaluate((token) => localStorage.setItem('noughts.token', token), ada.token);
    await online.page.reload();
    await online.sees('Run this server');
    await online.sees('To play without a network, download the game');
    await picture(online, 'download');
    const [download] = await Promise.all([
      online.page.waitForEvent('download'),
      online.link('Download the game').click(),
    ]);
    assert.equal(download.suggestedFilename(), 'Noughts.html');
    const file = join(scratchDir(), 'Class 5 #2', '100% Zoë?.html');
    await download.saveAs(file);
    await online.page.context().close();
    const forAnyone = await fetch(`${site.server.url}/club/api/noughts.html`);
    assert.equal(forAnyone.headers.get('Content-Encoding'), 'gzip');
    assert.equal(forAnyone.headers.get('Content-Disposition'), 'attachment; filename="Noughts.html"');
    assert.ok((await forAnyone.text()) === readFileSync(file, 'utf8'), 'everyone gets the same file');
    await site.server.kill();

    const profile = scratchDir();
    const before = await opening(site, file, { profile });
    await before.pick(/^Classic/);
    await seesOwnScreen(before, 'This copy plays on this device only', 'home');
    await before.link('More games').click();
    await seesOwnScreen(before, 'Who plays X?', 'new');
    await before.press('Start the game');
    await play([before], X_WINS);
    await seesOwnScreen(before, 'Player One won!', 'won');
    await before.link('Review').click();
    await seesOwnScreen(before, 'This move lost the game', 'review');
    await before.page.goBack();
    await before.press('Rematch');
    await before.sees('Player Two to play');
    await before.move(1, 1);
    await before.sees('Player One to play');
    await before.page.reload();
    await before.cell(1, 1, 'X').waitFor();
    await before.page.context().close();

    const renamed = join(scratchDir(), 'spiel.htm');
    renameSync(file, renamed);
    const visitor = await opening(site, renamed, { profile });
    await visitor.navigate('Me', 'Saved games');
    await seesOwnScreen(visitor, 'Rename', 'saved');
    await visitor.link(/^Play$/).click();
    await visitor.press('Draw');
    await visitor.answer('Draw');
    await visitor.link('End match').click();
    await seesOwnScreen(visitor, '2 rounds', 'match');

    await visitor.navigate('Learn', 'The ladder');
    await visitor.press('Play Sleepy Snail');
    await visitor.move(4, 4);
    await visitor.marks('O').waitFor();
    await visitor.press('Hint');
    await seesOwnScreen(visitor, 'Hint: try', 'hint');
    await visitor.press('Take back');
    await visitor.marks('X').waitFor({ state: 'detached' });
    await visitor.press('Save');
    await visitor.answer('Save and leave');
    await visitor.sees('Rename');

    // These addresses are typed, which does not load the page again.
    for (const [path, text] of [
      ['learn', 'Get better each day'],
      ['replays', 'Recent games'],
      ['analysis?game=classic&moves=a1+b1', 'X can win for sure'],
      ['guide/classic?step=2', 'Classic: 2 of'],
      ['computer', 'Or climb the ladder'],
      ['leaderboard', 'There is no such page'],
      ['me', 'Your games and settings'],
      ['settings', 'Vibration'],
      ['puzzle', 'A new puzzle'],
    ]) {
      await visitor.open(path);
      await seesOwnScreen(visitor, text, path.split('/')[0]);
    }
    await visitor.page.goBack();
    await visitor.pick('Dark');
    await visitor.page.reload();
    await visitor.page.getByRole('radio', { name: 'Dark', checked: true }).waitFor();
    await visitor.place('Me').click();
    await visitor.page.getByText('Licences', { exact: true }).click();
    await visitor.sees(/It contains Comic Neue.*SIL Open Font License.*It contains wasi-libc.*It contains preact/is);
    await visitor.navigate('Learn', 'Puzzles');
    await visitor.press('Easy');
    await visitor.press('Hint');
    await seesOwnScreen(visitor, 'You can win in', 'puzzle-hint');

    site.excuse(/Content Security Policy/);
    const blocked = await visitor.page.evaluate(
      (address) =>
        new Promise((resolve) => {
          addEventListener('securitypolicyviolation', ({ effectiveDirective }) => resolve(effectiveDirective));
          fetch(address).catch(() => {});
        }),
      site.server.url,
    );
    assert.equal(blocked, 'connect-src');
  },
  { flags: ['--private', '--path-prefix', '/club'] },
);

journey('where a file gets no storage, the game says so and plays', async (site) => {
  const forbidStorage = (context) =>
    context.addInitScript(() => {
      const get = () => {
        throw new DOMException('The operation is insecure.', 'SecurityError');
      };
      for (const name of ['localStorage', 'sessionStorage', 'indexedDB', 'BroadcastChannel'])
        Object.defineProperty(window, name, { get });
    });
  const visitor = await opening(site, await savedFile(site), { prepare: forbidStorage });
  await visitor.pick(/^Classic/);
  await visitor.press('Two players here');
  await seesOwnScreen(visitor, 'storage is full or switched off', 'no-storage');
  await play([visitor], X_WINS);
  await visitor.sees('Player One won!');
});

journey('old games make room for new ones, but the climb up the ladder stays', async (site) => {
  const visitor = await opening(site, await savedFile(site));
  const { page } = visitor;
  await visitor.pick(/^Classic/);
  await visitor.press('Two players here');
  await play([visitor], X_WINS);
  await visitor.sees('Player One won!');
  // It fills the device with copies of that game. The oldest stands for a win on the ladder.
  await page.evaluate(async () => {
    const done = (request, event) =>
      new Promise((resolve) => request.addEventListener(event, () => resolve(request.result)));
    const transaction = (await done(indexedDB.open('noughts file'), 'success')).transaction('games', 'readwrite');
    const table = transaction.objectStore('games');
    const [game] = await done(table.getAll(), 'success');
    for (let age = 1; age < 2000; age += 1) {
      const facts = { ...game.facts, moved_at: new Date(Date.now() - age * 60_000).toISOString() };
      table.put({ ...game, id: `d-${age}`, facts, device: { startedAt: 0, stepBeaten: age === 1999 ? 1 : 0 } });
    }
    await done(transaction, 'complete');
  });
  await visitor.open('game/d-1000');
  await page.reload();
  await visitor.sees('That game cannot be shown');
  await visitor.open('game/d-999');
  await visitor.sees('Player One won!');
  await visitor.open('ladder');
  await visitor.sees(/^Beaten$/);
  await visitor.press('Play Sleepy Snail');
  await visitor.sees('Your turn');
});
