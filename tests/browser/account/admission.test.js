import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { Client, PASSWORD, play, seat, X_WINS } from '../../support/client.js';
import { journey } from '../support/journey.js';

const NAME = '<b>Room</b> 12';

async function saved(visitor, link) {
  const [download] = await Promise.all([visitor.page.waitForEvent('download'), visitor.link(link).click()]);
  return readFileSync(await download.path(), 'latin1');
}

async function signOut(visitor) {
  await visitor.visit('account');
  await visitor.press('Sign out');
  await visitor.page.getByRole('banner').getByText('Sign in').waitFor();
}

journey(
  'a closed, guestless, private server leads to signing in and on, and gives its files to members',
  async (site) => {
    const visitor = await site.visitor({ at: 'setup#not-the-code' });
    const { page } = visitor;
    const addresses = [];
    page.on('request', (request) => addresses.push(request.url()));
    await visitor.fill({ Name: 'Eve', Password: PASSWORD });
    await visitor.press('Sign up');
    await visitor.sees('That link has been used');
    await visitor.open(`setup#${await site.server.setupCode()}`);
    await visitor.signUp('Ms Okafor');
    await visitor.sees('Run this server');
    const token = await visitor.token();
    const teacher = await Client.resume(site.server, { token });
    await teacher.ok('admin.import', { players: ['Ada', 'Bo'].map((name) => ({ name, password: PASSWORD })) });
    const [ada, bo] = await Promise.all(
      ['Ada', 'Bo'].map((name) => Client.signedIn(site.server, 'auth.login', { name, password: PASSWORD })),
    );
    const id = await seat(ada, bo);
    await play([ada, bo], id, X_WINS);

    await signOut(visitor);
    await visitor.sees(`Welcome to ${NAME}!`);
    await page.getByRole('banner').getByRole('link', { name: NAME }).waitFor();
    await page.waitForFunction((title) => document.title === title, `Sign in · ${NAME}`);
    assert.equal(await visitor.link('Sign up').count(), 0);
    await visitor.visit('signup');
    await visitor.sees('Sign-ups are closed');
    for (const path of ['leaderboard?period=week', 'players/Ada', 'watch', `game/${id}`, `review/${id}`]) {
      await visitor.visit(path);
      await page.waitForURL((url) => url.searchParams.get('next') === path);
    }
    await visitor.signIn('Bo', PASSWORD);
    await visitor.button('Losing move').waitFor();
    await visitor.press('Share');
    await page.waitForFunction(() => document.querySelector('.gif-preview img')?.naturalWidth > 0);
    await visitor.answer('Close');
    assert.match(await saved(visitor, 'Save GIF'), /^GIF89a/);
    await visitor.visit('players/Ada');
    assert.equal(JSON.parse(await saved(visitor, 'Download all games')).id, id);
    const own = await visitor.token();
    assert.ok(addresses.every((address) => !address.includes(own)));

    const { code } = await ada.ok('challenge.create', { variant: 'classic', side: 'x' });
    for (const [path, button, arrival] of [
      [`join/${code}`, 'Join', 'You are O'],
      ['puzzle', 'Play today’s puzzle', 'This try is ranked'],
      ['puzzle?seed=7', null, 'Give up'],
      ['queue?game=classic&time=60-2', null, 'Looking for a player'],
    ]) {
      await page.evaluate(() => localStorage.clear());
      await visitor.open(path);
      if (button) await visitor.press(button);
      await visitor.signIn('Bo', PASSWORD);
      await visitor.sees(arrival);
    }
    assert.equal((await bo.ok('game.list')).games.length, 3);
  },
  { flags: ['--name', NAME, '--registration', 'closed', '--no-guests', '--private'] },
);

journey(
  'a guest of a private server sees only their own games, and signs up by the invitation code',
  async (site) => {
    const teacher = await site.admin();
    const { game_id } = await teacher.ok('game.create', { variant: 'classic', x: {}, o: { name: 'Pal' } });
    const guest = await site.visitor();
    await guest.sees('This server is private.');
    await guest.press('Puzzle');
    await guest.sees('Give up');
    await guest.open(`game/${game_id}`);
    await guest.sees('Sign in to see them.');
    await guest.link(/^Sign up$/).click();
    await guest.fill({ 'Invitation code': 'oak-1', Name: 'Ada', Password: PASSWORD });
    await guest.press('Sign up');
    await guest.sees('That is not this server');
    await guest.fill({ 'Invitation code': 'Maple 42' });
    await guest.signUp('Ada');
    await guest.sees('Watching');

    await signOut(guest);
    await guest.open('signup#maple-42');
    await guest.page.waitForURL(/\/signup$/);
    await guest.signUp('Bo');
    await guest.page.getByRole('list', { name: 'Online now' }).getByText('Ms Okafor').waitFor();
  },
  { flags: ['--registration', 'code', '--invitation-code', 'maple-42', '--private', '--guests'] },
);
