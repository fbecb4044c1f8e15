// The real window, with real input events.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, test } from 'node:test';
import { launchBrowser, Site } from '../browser/support/site.js';
import { until } from '../lan/windows.js';
import { Client, PASSWORD, X_WINS } from '../support/client.js';
import { Server, scratchDir } from '../support/server.js';
import { Desktop } from './support/desktop.js';
import { tournamentWith } from './support/tournament.js';

describe('the desktop', { concurrency: 3 }, () => {
  test('finishes a game against a browser, across a crash of the server', async (t) => {
    const browser = await launchBrowser();
    t.after(() => browser.close());
    await new Site(browser).host(async (site) => {
      const [desktop, visitor] = await Promise.all([Desktop.start(t, { server: site.server }), site.visitor()]);
      await desktop.newGame('A friend', 'Classic', 'Get an invitation', 'Copy the code');
      await visitor.open(`join/${await desktop.tool('xclip', '-out', '-selection', 'clipboard')}`);
      await visitor.press('Join');
      await desktop.move(0, 0);
      await visitor.move(1, 0);
      await desktop.shows(desktop.cell(1, 0), 'o');

      await site.crash();
      await desktop.sees(/(Lost the connection|Cannot connect) to/);
      await desktop.move(0, 1);
      await site.server.start();
      await visitor.cell(0, 1, 'X').waitFor();
      await desktop.stopsSeeing(/connect/);

      await visitor.move(1, 1);
      await desktop.move(0, 2);
      await desktop.sees('You won!');
      await visitor.sees(/^Guest .* won!$/);
    });
  });

  test('starts no clock while it is minimised, and takes a double click as one', async (t) => {
    const server = await Server.startFor(t);
    const [desktop, ben] = await Promise.all([Desktop.start(t, { server }), Client.person(server, 'Ben')]);
    await desktop.newGame('A friend', 'Classic', 'Clock', 'Get an invitation', 'Copy the code');
    const code = await desktop.tool('xclip', '-out', '-selection', 'clipboard');
    const presence = (looking) =>
      ben.next(({ type, players }) => type === 'game.presence' && players.x.looking === looking);
    await desktop.hide();
    const { game_id } = await ben.ok('challenge.accept', { code });
    assert.equal((await ben.ok('game.get', { game_id })).game.clock.waits_for, 'x');
    await desktop.unhide();
    assert.equal((await presence(true)).clock.waits_for, undefined);
    await desktop.hide();
    await presence(false);
    await desktop.unhide();

    await ben.ok('game.resign', { game_id });
    await desktop.doubleClick('Rematch');
    await desktop.sees('You offered a rematch.');
    await ben.ok('game.rematch', { game_id });
    await desktop.sees('You are O');
  });

  test('joins a tournament by its code, and plays it to the end across a crash of the server', async (t) => {
    const server = await Server.startFor(t);
    const [desktop, teacher] = await Promise.all([Desktop.start(t, { server }), Client.person(server, 'Teacher')]);
    const { code, guests } = await tournamentWith(server, teacher, ['Ben'], { format: 'swiss', rounds: 1 });
    await desktop.click('Play', 'Tournaments');
    await desktop.fill({ 'Got a code or a link?': code.toLowerCase().replaceAll('-', ' ') });
    await desktop.key('Return');
    await desktop.fill({ 'Your nickname': 'Zoe' });
    await desktop.key('Return');
    await desktop.sees(/^You are in!/);
    await teacher.ok('tournament.start', { code });
    await desktop.sees(/Round 1$/);

    await server.restart();
    const ben = await Client.resume(server, guests[0]);
    const [{ game, you }] = ben.games;
    for (const [ply, move] of X_WINS.entries()) {
      if (you[0] === 'xo'[ply % 2]) await ben.ok('game.move', { game_id: game.id, ply, move });
      else await desktop.move(...move);
      await ben.next('game.moved');
    }
    await desktop.sees(you[0] === 'x' ? 'Ben won!' : 'You won!');
    await desktop.click('Standings');
    await desktop.sees(`You came ${you[0] === 'x' ? '2nd' : '1st'} of 2.`);
    assert.equal(desktop.errors, '');
  });

  test('seats two who sign in, save, quit, load, finish, and are on the leaderboard', async (t) => {
    const desktop = await Desktop.start(t);
    await desktop.newGame('Two players here', 'Classic');
    for (const [side, name] of Object.entries({ X: 'Ada', O: 'Ben' })) {
      await desktop.click(`Sign in to play ${side}`, 'Remember me');
      await desktop.signUp(name, PASSWORD);
    }
    await desktop.click('Start the game');
    for (const move of X_WINS.slice(0, 2)) await desktop.move(...move);
    await desktop.close();
    await desktop.fill({ 'Name it, if you like': 'After lunch' });
    await desktop.key('Return');
    assert.equal(await desktop.exited, 0);
    await until(() => desktop.user.servers().length === 0);

    await desktop.open();
    await desktop.click('Play', 'Load game');
    await desktop.sees('After lunch');
    // The window's guest started the game, and either of its players can take it up too.
    await desktop.click('Player', 'Ben', 'Play Ada and Ben');
    for (const move of X_WINS.slice(2)) await desktop.move(...move);
    await desktop.sees('Ada won!');
    await desktop.click('End match', 'Main menu', 'Leaderboard');
    await desktop.sees('Ben');
    assert.match(desktop.texts.join(' '), /Name Points Won Drew Lost 1 Ada 2 1 0 0 2 Ben 0 0 0 1/);
    assert.equal(desktop.errors, '');
  });

  test('solves a puzzle by its hints, though its own server is killed', async (t) => {
    const desktop = await Desktop.start(t);
    await desktop.newGame('Puzzle', 'Easy');
    for (let moves = 0; !desktop.texts.includes('Solved!'); moves += 1) {
      if (moves === 2) {
        const [killed] = desktop.user.servers();
        process.kill(killed, 'SIGKILL');
        await until(() => desktop.user.servers().some((pid) => pid !== killed));
      }
      // A hint that is asked for while the server is away is refused.
      await until(async () => {
        await desktop.click('Hint');
        await desktop.stopsSeeing('Looking for a good move…');
        return desktop.texts.some((text) => text.startsWith('Hint: '));
      });
      await desktop.click(/row \d, column \d/.exec(await desktop.sees(/^Hint: .* You can win in/))[0]);
      await desktop.sees(new RegExp(`^${moves + 1} moves?$`));
    }
    await desktop.sees(/(on|under) par[!.]/);
  });

  test('takes typed and pasted text in any script, and keeps a password hidden', async (t) => {
    const desktop = await Desktop.start(t, { server: await Server.startFor(t) });
    const clipboard = () => desktop.tool('xclip', '-out', '-selection', 'clipboard');
    await desktop.click('Player', 'Sign up');
    await desktop.tool('sh', '-c', 'printf "小猫 Łódź\\n" | xclip -selection clipboard >/dev/null 2>&1');
    await desktop.key('ctrl+v', 'BackSpace', 'Home');
    // For a letter that the keyboard lacks, xdotool would change its map for a moment that a busy window can miss.
    await desktop.tool('setxkbmap', 'de');
    await desktop.type('Jörg ');
    await desktop.shows('Name', 'Jörg 小猫 Łód');
    await desktop.key('shift+Right', 'shift+Right', 'ctrl+c', 'Tab');
    assert.equal(await clipboard(), '小猫');

    await desktop.type('open sesame');
    await desktop.shows('Password', '•'.repeat(11));
    await desktop.key('ctrl+a', 'ctrl+c', 'Return');
    assert.equal(await clipboard(), '小猫');
    await desktop.click('I have saved it');
    await desktop.shows('Jörg 小猫 Łód', 'chosen');
  });

  test('signs up with an invitation code at a server that has no guests', async (t) => {
    const flags = ['--no-guests', '--invitation-code', 'purple otter'];
    const [server, desktop] = await Promise.all([Server.startFor(t, { flags }), Desktop.start(t)]);
    await desktop.click('Server');
    await desktop.fill({ 'Or type an address': server.url });
    await desktop.click('Connect', 'Player', 'Sign up');
    await desktop.fill({ 'Invitation code': 'purple otter' });
    assert.ok(!desktop.texts.some((text) => text.startsWith('You keep what you have earned')));
    await desktop.signUp('Ada', PASSWORD);
    await desktop.click('Back', 'Achievements');
    await desktop.sees('0 of 29 unlocked');
  });

  test('plays with no sound device', async (t) => {
    const desktop = await Desktop.start(t, { env: { SDL_AUDIODRIVER: 'none' } });
    await desktop.newGame('Two players here', 'Classic', 'Start the game');
    for (const move of X_WINS) await desktop.move(...move);
    await desktop.sees('Player One won!');
    assert.equal(desktop.errors, '');
  });

  test('sounds a move, follows a dark system, and is laid out anew when resized', async (t) => {
    const sounds = join(scratchDir(), 'sounds');
    const env = { SDL_AUDIODRIVER: 'disk', SDL_DISKAUDIOFILE: sounds, GTK_THEME: 'Adwaita:dark' };
    const desktop = await Desktop.start(t, { env });
    assert.equal(desktop.frame[0].value, 'dark');
    await desktop.newGame('Two players here', 'Start the game');
    await desktop.resize(640, 900);
    await desktop.move(8, 8);
    await desktop.sees('Play in the bottom right board.');
    await until(() => readFileSync(sounds, { flag: 'a+' }).some(Boolean));
  });

  for (const [flags, status, message] of [
    [[], 1, /^noughts-desktop: There is no display .* `noughts play`\.$/m],
    [['--server', 'ftp://127.0.0.1'], 2, /^noughts-desktop: --server: /],
    [['--size', '10x10'], 2, /from 640x480/],
    [['--colour'], 2, /Unknown option --colour\. See --help/],
  ]) {
    test(`says what is wrong with ${flags.join(' ') || 'no display'}`, async (t) => {
      const desktop = new Desktop(t);
      desktop.launch(flags);
      assert.equal(await desktop.exited, status);
      assert.match(desktop.errors, message);
    });
  }
});
