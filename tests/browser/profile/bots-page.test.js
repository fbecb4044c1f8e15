import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { join } from 'node:path';
import { PASSWORD } from '../../support/client.js';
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
    await visitor.sees('Not seen just now');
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
      const status = visitor.section('4. See it play');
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
