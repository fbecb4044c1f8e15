import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { Client, PASSWORD } from '../../support/client.js';
import { beat } from '../support/history.js';
import { journey } from '../support/journey.js';
import { botOf } from '../support/opponents.js';
import { NETWORK_HOST, PHONE } from '../support/site.js';

journey('a bot is made, given a new token and deleted, on plain http', async (site) => {
  const [ada] = await site.people('Ada');
  const host = `${NETWORK_HOST}:${site.server.port}`;
  const visitor = await site.visitor({ url: `http://${host}`, as: ada, at: 'players/Ada' });
  const signIn = async (token) => (await Client.connect(site.server)).ask('auth.resume', { token });

  await visitor.fill({ 'Name of a new bot': 'Robo' });
  await visitor.press('Create bot');
  const token = await visitor.field('Token').inputValue();
  assert.deepEqual((await signIn(token)).user, { name: 'Robo', kind: 'bot' });
  await visitor.button('Copy').last().click();
  await visitor.sees('Copied');
  await visitor.press('I have saved it');
  const nameField = visitor.field('Name of a new bot');
  await nameField.press('ControlOrMeta+V');
  assert.equal(await nameField.inputValue(), `NOUGHTS_URL=http://${host} NOUGHTS_TOKEN=${token} noughts bot`);

  await visitor.press('New token for Robo');
  await visitor.answer('Replace');
  const newToken = await visitor.field('Token').inputValue();
  assert.equal((await signIn(token)).code, 'bad_credentials');
  assert.equal((await signIn(newToken)).type, 'ok');
  await visitor.press('I have saved it');

  await visitor.press('Delete Robo');
  await visitor.answer('Delete');
  await visitor.link('Robo').waitFor({ state: 'hidden' });
  assert.deepEqual((await ada.ok('bot.list')).bots, []);
});

journey('after a reset or a recovery, only an owner of bots is told of their tokens, and led to them', async (site) => {
  const [ada] = await site.people('Ada', 'Bo');
  await ada.ok('bot.create', { name: 'Robo' });
  const teacher = await site.admin();
  const visitor = await site.visitor({ viewport: PHONE });
  async function reset(name) {
    const { password } = await teacher.ok('admin.reset_password', { name });
    await visitor.open('signin');
    await visitor.signIn(name, password);
    await visitor.fill({ 'New password': PASSWORD });
    await visitor.press('Set my password');
    return visitor.saveRecoveryCode();
  }
  await reset('Bo');
  await visitor.sees('Pick a game');

  const code = await reset('Ada');
  await visitor.sees('Your bots need new tokens');
  await visitor.press('Not now');
  await visitor.sees('Pick a game');

  await visitor.open('recover');
  await visitor.fill({ Name: 'Ada', 'Recovery code': code, 'New password': PASSWORD });
  assert.doesNotMatch(await visitor.page.getByRole('main').textContent(), /\bbots\b/);
  await visitor.press('Set new password');
  await visitor.saveRecoveryCode();
  await visitor.sees('Robo');
  await visitor.link('Go to your bots').click();
  await visitor.section('Your bots').and(visitor.page.locator(':focus')).waitFor();
  const { y, height } = await visitor.button('New token for Robo').boundingBox();
  assert.ok(y >= 0 && y + height <= PHONE.height, `The button is at ${y}`);
});

journey('a bot is labelled wherever it is named, and its games can be downloaded', async (site) => {
  const [ada] = await site.people('Ada');
  const [robo, tin] = [await botOf(ada, site, 'Robo'), await botOf(ada, site, 'Tin')];
  const games = [await beat(robo, tin), await beat(tin, robo)];
  const visitor = await site.visitor();
  const labelled = (part) => part.getByText('Bot', { exact: true }).first().waitFor();

  await labelled(visitor.page.getByRole('listitem').filter({ hasText: 'Robo' }));
  await visitor.open('leaderboard?kind=bot');
  await labelled(visitor.page.getByRole('row', { name: 'Robo' }));
  await visitor.link('Robo').click();
  await labelled(visitor.page.locator('.profile-head'));
  await labelled(visitor.link('vs Tin'));

  const [download] = await Promise.all([
    visitor.page.waitForEvent('download'),
    visitor.link('Download all games').click(),
  ]);
  const lines = (await readFile(await download.path(), 'utf8')).trim().split('\n');
  assert.deepEqual(
    lines.map((line) => JSON.parse(line).id),
    games.toReversed(),
  );
  await visitor.link('vs Tin').first().click();
  await labelled(visitor.seat('X'));
});

journey('the queue pairs with a bot only once bots are welcome', async (site) => {
  const [ada] = await site.people('Ada');
  const robo = await botOf(ada, site, 'Robo');
  await ada.ok('lobby.watch');
  const visitor = await site.visitor();
  await visitor.press('Play online');
  await visitor.sees('Looking for a player');
  await robo.ok('queue.join', { variant: 'super', time: { initial_s: 300, increment_s: 3 }, bots: true });
  await ada.next(({ lobby }) => lobby?.waiting.length === 2);
  assert.equal((await robo.ok('game.list')).games.length, 0);

  await visitor.page.getByRole('checkbox', { name: 'Bots are welcome' }).click();
  await visitor.page.getByRole('grid').waitFor();
  assert.match(await visitor.page.locator('.seat-far').textContent(), /Bot/);
});
