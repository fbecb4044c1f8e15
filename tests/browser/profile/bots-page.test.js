import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { join } from 'node:path';
import { Client, PASSWORD } from '../../support/client.js';
import { playOut } from '../../support/command.js';
import { root, scratchDir } from '../../support/server.js';
import { journey } from '../support/journey.js';
import { botOf } from '../support/opponents.js';

journey(
  'the Bots page leads a newcomer to a bot with a rating, and to a game against it',
  async (site) => {
    const visitor = await site.visitor({ viewport: { width: 320, height: 568 } });
    const { page } = visitor;
    await visitor.navigate('Compete', 'Bots');
    await visitor.sees('you need an account of your own first');
    const [ada] = await site.people('Ada');
    await visitor.section('1. Name it').getByRole('link', { name: 'Sign in' }).click();
    await visitor.fill({ Name: ada.user.name, Password: PASSWORD });
    await visitor.press('Sign in');
    await visitor.fill({ 'Name of a new bot': 'Robo' });
    await visitor.press('Create bot');
    await visitor.sees('Not running');
    const token = await page.getByRole('textbox', { name: 'Token', exact: true }).inputValue();
    const commands = (purpose) => visitor.field(`Commands to ${purpose}`).inputValue();

    await visitor.pick('PowerShell');
    assert.equal(
      await commands('run'),
      `$env:NOUGHTS_URL='${site.server.url}/'\n$env:NOUGHTS_TOKEN='${token}'\n.venv\\Scripts\\python random_bot.py`,
    );
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);

    // The commands run as they stand, except that ws comes from the tests' own copy and not from a registry.
    await visitor.pick('Mac or Linux');
    await visitor.pick('JavaScript');
    const cwd = scratchDir();
    const flags = `--install-links --no-audit --no-update-notifier --cache=cache --registry=${site.server.url}/api/`;
    const offline = `npm install ${flags} '${join(root, 'node_modules/ws')}'`;
    execFileSync('sh', ['-ec', (await commands('install')).replace('npm install', offline)], { cwd });
    const bot = spawn('sh', ['-ec', await commands('run')], {
      cwd: join(cwd, 'my-bot'),
      detached: true,
      stdio: 'ignore',
    });
    try {
      const status = visitor.section('4. See it play').getByRole('listitem').filter({ hasText: 'Robo' });
      await status.getByText('Online').waitFor();
      const rival = await botOf(ada, site, 'Rival');
      await rival.ok('queue.join', { variant: 'super' });
      await playOut(rival, await rival.next('game.started'));
      await status.getByText(/Rated \d+.* at Super after \d+ game/).waitFor();
      assert.ok(
        !JSON.stringify([
          page.url(),
          await page.evaluate(() => [{ ...localStorage }, { ...sessionStorage }, history.state]),
        ]).includes(token),
      );
      await visitor.press('Play Robo');
      await visitor.sees(/You are [XO]/);
    } finally {
      process.kill(-bot.pid);
    }
  },
  { flags: ['--no-house-bots'] },
);

journey('a contest leads to the Bots page, which knows on a busy server which bots run', async (site) => {
  const [ada] = await site.people('Ada');
  await botOf(ada, site, 'Robo');
  const stopped = await ada.ok('bot.create', { name: 'Stopped' });
  // More than the lobby lists.
  for (let guest = 0; guest < 21; guest++) await Client.signedIn(site.server, 'auth.guest', {});
  const terms = { name: 'Cup', format: 'arena', minutes: 10, variant: 'classic', time: { quick_s: 9 }, admits: 'bots' };
  const { code } = await ada.ok('tournament.create', terms);
  const visitor = await site.visitor({ as: ada });
  await visitor.page.goto(`${site.server.url}/tournament/${code}`);
  await visitor.sees(`--tournament ${code}`);
  await visitor.page.getByRole('link', { name: 'write a bot' }).click();
  const row = (name) => visitor.section('4. See it play').getByRole('listitem').filter({ hasText: name });
  await row('Robo').getByText('Online').waitFor();
  for (const text of ['Not running', 'No rated game yet']) await row('Stopped').getByText(text).waitFor();
  await Client.resume(site.server, stopped);
  await row('Stopped').getByText('Online').waitFor();
});
