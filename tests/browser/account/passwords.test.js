// Passwords that an admin has given, changing one through a lost answer, and signing in at a busy server.

import assert from 'node:assert/strict';
import { Client, PASSWORD } from '../../support/client.js';
import { journey } from '../support/journey.js';
import { losingAnswer } from '../support/losing-answer.js';

const CHOSEN = 'a password of my own';

const logIn = (site, password) => Client.signedIn(site.server, 'auth.login', { name: 'Ada', password });
const recover = (site, recovery_code) =>
  Client.signedIn(site.server, 'auth.recover', { name: 'Ada', recovery_code, new_password: PASSWORD });

async function resetAda(site) {
  await site.people('Ada');
  return (await (await site.admin()).ok('admin.reset_password', { name: 'Ada' })).password;
}

async function changePassword(visitor) {
  await visitor.fill({ 'Current password': PASSWORD, 'New password': CHOSEN });
  await visitor.press('Change password');
  return visitor.saveRecoveryCode();
}

journey('after a reset, a player chooses a password, gets a code and goes on to their page', async (site) => {
  const given = await resetAda(site);
  const ada = await site.visitor({ at: 'signin?next=leaderboard' });
  await ada.signIn('Ada', given);
  await ada.fill({ 'New password': given });
  await ada.press('Set my password');
  await ada.seesProblemAt('New password', 'Choose one of your own');
  await ada.fill({ 'New password': CHOSEN });
  await ada.press('Set my password');
  const code = await ada.saveRecoveryCode();
  await ada.page.waitForURL(/\/leaderboard/);
  await logIn(site, CHOSEN);
  await recover(site, code);
});

journey('a player who sits down with a temporary password is told to choose their own', async (site) => {
  const given = await resetAda(site);
  const both = await site.visitor({ at: 'new?here=yes' });
  await both.signInFor('X', 'Ada', given);
  await both.sees('An admin has reset the password of Ada');
  await both.answer('Got it');
  await both.press('Start the game');
  await both.sees('Ada to play');
});

journey('a player who leaves without choosing is reminded, and asked for the given password', async (site) => {
  const given = await resetAda(site);
  const ada = await site.visitor({ at: 'signin' });
  await ada.signIn('Ada', given);
  await ada.sees('Choose your own password');
  await ada.goHome();
  await ada.page.getByRole('link', { name: 'Choose your own' }).click();
  await ada.fill({ 'The password you were given': given, 'New password': CHOSEN });
  await ada.press('Set my password');
  await ada.saveRecoveryCode();
  await ada.link('More games').waitFor();
  await ada.stopsSeeing('An admin has reset');
});

journey(
  'an imported pupil is offered a recovery code, and keeps the password of their slip',
  async (site) => {
    await (await site.admin()).ok('admin.import', { players: [{ name: 'Ada', password: PASSWORD }] });
    const ada = await site.visitor();
    await ada.signIn('Ada', PASSWORD);
    await ada.page.getByRole('link', { name: 'Get one' }).click();
    await ada.fill({ 'Your password': PASSWORD });
    await ada.press('Get a new recovery code');
    const code = await ada.saveRecoveryCode();
    await ada.link('More games').waitFor();
    await ada.stopsSeeing('You have no recovery code');
    await logIn(site, PASSWORD);
    await recover(site, code);
  },
  { flags: ['--private'] },
);

journey('a changed password gives every tab the new token', async (site) => {
  const [account] = await site.people('Ada');
  const ada = await site.visitor({ as: account, at: 'account' });
  const otherTab = await ada.newTab();
  assert.equal(await otherTab.name(), 'Ada');
  await ada.page.bringToFront();
  await changePassword(ada);
  assert.notEqual(await ada.token(), account.token);
  await otherTab.page.bringToFront();
  await otherTab.playHere();
  assert.equal(await otherTab.name(), 'Ada');
  assert.equal(await otherTab.page.getByRole('alert').count(), 0);
  await ada.open('');
  assert.equal(await ada.name(), 'Ada');
});

journey('a change of password whose answer is lost still ends signed in, with a code that works', async (site) => {
  const [as] = await site.people('Ada');
  const ada = await site.visitor({ as, at: 'account', prepare: losingAnswer('"recovery_code"') });
  const code = await changePassword(ada);
  assert.equal(await ada.name(), 'Ada');
  await logIn(site, CHOSEN);
  await recover(site, code);
});

journey('a sign-in that a busy server puts off is tried again without the player', async (site) => {
  await site.people('Ada');
  let logins = 0;
  const prepare = (context) =>
    context.routeWebSocket(/\/ws$/, (page) => {
      const server = page.connectToServer();
      page.onMessage((message) => {
        const { type, id } = JSON.parse(message);
        if (type !== 'auth.login' || ++logins > 1) return server.send(message);
        page.send(JSON.stringify({ type: 'error', id, code: 'rate_limited', message: 'Busy.', retry_after_ms: 1 }));
      });
    });
  const ada = await site.visitor({ at: 'signin', prepare });
  await ada.signIn('Ada', PASSWORD);
  assert.equal(await ada.name(), 'Ada');
  assert.equal(logins, 2);
});

journey('a sign-in keeps its place in a line that takes a minute', async (site) => {
  await site.people('Ada');
  let join;
  const joined = new Promise((resolve) => {
    join = resolve;
  });
  const prepare = async (context) => {
    await context.clock.install();
    await context.routeWebSocket(/\/ws$/, (page) => {
      const server = page.connectToServer();
      page.onMessage((text) => (text.includes('auth.login') ? join(() => server.send(text)) : server.send(text)));
    });
  };
  const ada = await site.visitor({ at: 'signin', prepare });
  await ada.signIn('Ada', PASSWORD);
  const takeTurn = await joined;
  await ada.page.clock.runFor(60_000);
  assert.equal(await ada.page.getByText('Reconnecting').count(), 0);
  takeTurn();
  assert.equal(await ada.name(), 'Ada');
});
