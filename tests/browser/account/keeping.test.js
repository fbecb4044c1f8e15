// A browser keeps its player through mishaps, and passes nothing of one player to the next.

import assert from 'node:assert/strict';
import { pair } from '../../support/certificates.js';
import { Client, PASSWORD } from '../../support/client.js';
import { scratchDir } from '../../support/server.js';
import { journey } from '../support/journey.js';
import { losingAnswer } from '../support/losing-answer.js';
import { play, X_WINS } from '../support/visitor.js';

const banner = (visitor) => visitor.page.getByRole('banner');
const signedOut = (visitor) => banner(visitor).getByRole('link', { name: 'Sign in' }).waitFor();
const isCalled = (visitor, name) => banner(visitor).getByText(name).waitFor();
const cookies = (visitor) => visitor.page.context().cookies();
const cookieRequest = (visitor, method) =>
  visitor.page.waitForResponse((response) => response.request().method() === method);

async function newGuest(site, options) {
  const guest = await site.visitor(options);
  await Promise.all([cookieRequest(guest, 'PUT'), guest.playHere()]);
  return guest;
}

async function loseStorage(visitor) {
  await visitor.page.evaluate(() => localStorage.clear());
  await visitor.open('');
}

async function signOut(visitor) {
  await visitor.open('account');
  await visitor.press('Sign out');
  await signedOut(visitor);
}

journey('a guest of an earlier release outlasts a start from another folder, and a private one', async (site) => {
  const ada = await Client.signedIn(site.server, 'auth.guest');
  await ada.ok('game.create', { variant: 'classic', x: {}, o: { name: 'Pal' } });
  await site.crash();
  let visitor;
  const isBack = async () => {
    await visitor.open('');
    await visitor.link('Resume').waitFor();
    assert.equal(await visitor.token(), ada.token);
    await visitor.page.context().clearCookies();
  };
  await site.server.onceWith({ data: scratchDir() }, async () => {
    visitor = await site.visitor({ as: ada });
    await visitor.playHere();
    assert.notEqual(await visitor.token(), ada.token);
  });
  await isBack();
  await site.server.onceWith({ flags: ['--private'] }, () => visitor.sees('This server has no guests'));
  await isCalled(visitor, ada.user.name);
  await isBack();
});

journey('a guest who was shut out is back when the member who signed in meanwhile signs out', async (site) => {
  await site.people('Daisy');
  const visitor = await newGuest(site, { at: '' });
  const name = await visitor.name();
  await site.crash();
  await site.server.onceWith({ flags: ['--private'] }, async () => {
    await visitor.open('signin');
    await visitor.signIn('Daisy', PASSWORD);
    await isCalled(visitor, 'Daisy');
  });
  await visitor.open('account');
  await visitor.press('Sign out');
  await isCalled(visitor, name);
});

journey('a cookie brings a guest back when storage is lost, and holds nobody who has a password', async (site) => {
  await site.people('Daisy');
  const visitor = await newGuest(site);
  const token = await visitor.token();
  const [cookie, ...more] = await cookies(visitor);
  assert.deepEqual([cookie.httpOnly, cookie.sameSite, more], [true, 'Strict', []]);
  assert.match(cookie.path, /^\/api\/guest\/\w{16}$/);
  await loseStorage(visitor);
  await visitor.link('Resume').waitFor();
  assert.equal(await visitor.token(), token);

  await visitor.open('signup');
  await Promise.all([cookieRequest(visitor, 'DELETE'), visitor.signUp('Ada')]);
  assert.deepEqual(await cookies(visitor), []);

  await signOut(visitor);
  await Promise.all([cookieRequest(visitor, 'PUT'), visitor.playHere()]);
  await visitor.open('signin');
  await visitor.signIn('Daisy', PASSWORD);
  await visitor.answer('Leave it behind');
  await isCalled(visitor, 'Daisy');
  await signOut(visitor);
  assert.deepEqual(await cookies(visitor), []);
});

const { cert, key } = pair();
journey(
  'the cookie works on https under a prefix, and a busy server does not cost the guest',
  async (site) => {
    const visitor = await newGuest(site, { url: `${site.server.url}/play`, ignoreHTTPSErrors: true });
    const token = await visitor.token();
    const [holder, ...more] = (await cookies(visitor)).filter(({ value }) => value === token);
    assert.deepEqual([holder.secure, holder.path.startsWith('/play/api/guest/'), more], [true, true, []]);
    site.excuse(/429/);
    await visitor.page.route(/\/cookie$/, (route) => route.fulfill({ status: 429 }), { times: 1 });
    await loseStorage(visitor);
    await visitor.playHere();
    assert.equal(await visitor.token(), token);
  },
  { flags: ['--tls-cert', cert, '--tls-key', key, '--public-url', 'https://games.example/play'] },
);

journey('the field for a friend’s code takes a guest’s link', async (site) => {
  const guest = await Client.signedIn(site.server, 'auth.guest');
  const { code } = await guest.ok('auth.link');
  const app = await site.visitor();
  await app.fill({ 'Got a code from a friend?': ` ${site.server.url}/carry#${code} ` });
  await app.press('Open');
  await app.press('Bring my games');
  await isCalled(app, guest.user.name);
});

async function recovers(site, recovery_code) {
  await Client.signedIn(site.server, 'auth.recover', { name: 'Ada', recovery_code, new_password: PASSWORD });
}

journey('a reload over the recovery code says who is signed in, and offers a new code', async (site) => {
  const visitor = await site.visitor({ at: 'signup' });
  await visitor.fill({ Name: 'Ada', Password: PASSWORD });
  await visitor.press('Sign up');
  await visitor.sees('Save your recovery code');
  await visitor.page.reload();
  await visitor.sees('You are signed in as Ada');
  assert.equal(await visitor.button('Sign up').count(), 0);
  await visitor.fill({ 'Your password': 'not hers' });
  await visitor.press('Get a new recovery code');
  await visitor.seesProblemAt('Your password', 'password');
  await visitor.fill({ 'Your password': PASSWORD });
  await visitor.press('Get a new recovery code');
  await recovers(site, await visitor.saveRecoveryCode());
});

journey('a sign-up whose answer is lost leads to that account, for a guest and for a visitor', async (site) => {
  const prepare = losingAnswer('recovery_code');
  const bo = await Client.signedIn(site.server, 'auth.guest');
  await bo.ok('game.create', { variant: 'classic', x: {}, o: { name: 'Pal' } });
  const guest = await site.visitor({ as: bo, at: 'signup', prepare });
  await guest.fill({ Name: 'Bo', Password: PASSWORD });
  await guest.press('Sign up');
  await guest.sees('A sign-up as Bo got no answer');
  await signedOut(guest);
  assert.equal(await guest.page.locator('[role=alert], [role=note]').count(), 1);
  await guest.fill({ Password: PASSWORD });
  await guest.press('Sign up');
  await guest.saveRecoveryCode();
  await guest.link('Resume').waitFor();
  assert.equal(await guest.name(), 'Bo');

  const visitor = await site.visitor({ at: 'signup', prepare });
  await visitor.fill({ Name: 'Ada', Password: PASSWORD });
  await visitor.press('Sign up');
  await visitor.sees('A sign-up as Ada got no answer');
  await visitor.page.reload();
  await visitor.sees('A sign-up as Ada got no answer');
  await visitor.fill({ Name: 'Ada', Password: 'somebody else’s' });
  await visitor.press('Sign up');
  await visitor.seesProblemAt('Name', 'name');
  await visitor.fill({ Password: PASSWORD });
  await visitor.press('Sign up');
  await recovers(site, await visitor.saveRecoveryCode());
});

journey('whoever signs in after a lost sign-up is offered a recovery code', async (site) => {
  const visitor = await site.visitor({ at: 'signup', prepare: losingAnswer('recovery_code') });
  await visitor.fill({ Name: 'Ada', Password: PASSWORD });
  await visitor.press('Sign up');
  await visitor.sees('A sign-up as Ada got no answer');
  await visitor.open('signin');
  await visitor.signIn('ada', PASSWORD);
  await visitor.fill({ 'Your password': PASSWORD });
  await visitor.press('Get a new recovery code');
  await recovers(site, await visitor.saveRecoveryCode());
});

journey('an unfinished game waits in a new tab for the password of a player who is not remembered', async (site) => {
  const [ada] = await site.people('Ada', 'Bo');
  const both = await site.visitor({ at: 'new?here=yes' });
  await both.pick('Classic');
  await both.signInFor('X', 'Ada', PASSWORD, { remembered: true });
  await both.signInFor('O', 'Bo', PASSWORD);
  await both.sees('This game counts');
  await both.press('Start the game');
  await both.move(0, 0);
  await both.sees('Bo to play');
  const game_id = both.page.url().split('/').at(-1);
  const isLookedAt = async () => (await ada.ok('game.get', { game_id })).game.players.o.looking;
  const later = await both.newTab();
  await both.page.close();
  await later.link('Resume').click();
  await later.sees('It counts for Bo');
  assert.deepEqual([await later.cell(1, 1).count(), await later.button('Resign').count()], [0, 0]);
  assert.equal(await isLookedAt(), false);
  await later.press('Sign in to play on');
  await later.fill({ Password: PASSWORD });
  await later.answer(/^Sign in$/);
  await later.move(1, 1);
  await later.cell(1, 1, 'O, last move').waitFor();
  await later.move(2, 2);
  assert.equal(await isLookedAt(), true);
});

journey('a player who is not remembered plays on, and is asked for the password once they have left', async (site) => {
  await site.people('Ada', 'Bo');
  const both = await site.visitor({ at: 'new?here=yes' });
  const finish = async (first) => {
    await both.sees(`${first} to play`);
    await play([both], X_WINS);
    await both.sees(`${first} won!`);
  };
  const signInAgain = async () => {
    await both.press('Rematch');
    await both.sees('Bo needs their password');
    await both.fill({ Password: PASSWORD });
    await both.answer(/^Sign in$/);
  };
  await both.pick('Classic');
  await both.signInFor('X', 'Ada', PASSWORD, { remembered: true });
  await both.signInFor('O', 'Bo', PASSWORD);
  await both.sees('This game counts');
  await both.press('Start the game');
  await finish('Ada');
  await both.press('Rematch');
  await finish('Bo');

  await both.page.reload();
  await signInAgain();
  await finish('Ada');

  await both.goHome();
  await both.page.goBack();
  await signInAgain();
  await finish('Bo');

  await both.page.clock.setFixedTime(Date.now() + 11 * 60_000);
  await signInAgain();
  await both.sees('Ada to play');
});

journey('an account takes nothing from the visitor before it, and leaves nothing for the next', async (site) => {
  const [daisy] = await site.people('Daisy');
  await daisy.ok('settings.set', { theme: 'light' });
  const device = await site.visitor({ at: 'settings' });
  await device.pick('Dark');
  await device.tickBox('Sound').uncheck();
  await device.open('mark');
  await device.draw([10, 10], [90, 90]);
  await device.open('signin');
  await device.signIn('Daisy', PASSWORD);
  await isCalled(device, 'Daisy');
  await device.open('new?here=yes');
  await device.fill({ 'Who plays X?': 'Little Tom' });
  await device.press('Start the game');
  await device.sees('Little Tom to play');
  const { settings } = await daisy.ok('auth.resume', { token: daisy.token });
  assert.deepEqual([settings.theme, settings.sound], ['light', true]);
  assert.equal(await device.page.evaluate(() => localStorage.getItem('noughts.drawing')), null);

  await signOut(device);
  await device.open('new?here=yes');
  assert.equal(await device.field('Who plays X?').inputValue(), '');
});

journey('a guest’s search for an opponent does not go on as the player who signs in', async (site) => {
  await site.people('Daisy');
  const device = await site.visitor({ at: 'queue?game=classic&time=60-2' });
  const watcher = await Client.connect(site.server);
  await device.press('Play the computer meanwhile');
  await device.cell(0, 0).waitFor();
  await device.open('signin');
  await device.signIn('Daisy', PASSWORD);
  await device.answer('Leave it behind');
  await isCalled(device, 'Daisy');
  await device.playHere();
  assert.deepEqual((await watcher.ok('lobby.watch')).lobby.waiting, []);
});
