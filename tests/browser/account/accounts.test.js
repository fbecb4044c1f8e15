import assert from 'node:assert/strict';
import { journey } from '../support/journey.js';
import { PASSWORD, play, X_WINS } from '../support/visitor.js';

const RECOVERY_CODE = /^(\w{4}-){4}\w{4}$/;

const signedOut = (visitor) => visitor.page.getByRole('banner').getByRole('link', { name: 'Sign in' }).waitFor();
const refused = (visitor) => visitor.page.getByRole('alert').waitFor();

journey('a changed password signs other devices out, and its new code recovers the account', async (site) => {
  const [laptop, phone] = await Promise.all([site.visitor(), site.visitor()]);
  await laptop.open('signup');
  const firstCode = await laptop.signUp('Grace');
  assert.match(firstCode, RECOVERY_CODE);
  await phone.open('signin');
  await phone.signIn('grace', PASSWORD);
  assert.equal(await phone.name(), 'Grace');

  await laptop.open('account');
  await laptop.fill({ 'Current password': PASSWORD, 'New password': 'a second password' });
  await laptop.press('Change password');
  const secondCode = await laptop.saveRecoveryCode();
  await signedOut(phone);

  await phone.open('recover');
  await phone.fill({ Name: 'Grace', 'Recovery code': firstCode, 'New password': 'a third password' });
  await phone.press('Set new password');
  await refused(phone);
  await phone.fill({ 'Recovery code': secondCode });
  await phone.press('Set new password');
  assert.notEqual(await phone.saveRecoveryCode(), secondCode);
  await signedOut(laptop);

  await laptop.open('signin');
  await laptop.signIn('Grace', 'a third password');
  assert.equal(await laptop.name(), 'Grace');
});

journey('a guest who signs up after a game returns to it, and every tab follows', async (site) => {
  const { x, o } = await site.game();
  const otherTab = await x.newTab();
  await x.page.bringToFront();
  await play([x, o], X_WINS);
  await x.link('Sign up').click();
  await x.signUp('Zoë');
  await x.sees('You won!');
  await x.seat('X').getByText('Zoë').waitFor();
  await otherTab.page.getByRole('banner').getByText('Zoë').waitFor();

  await x.open('account');
  await x.press('Sign out');
  await Promise.all([signedOut(x), signedOut(otherTab)]);
});

journey('a guest is warned before signing in, and stays a guest after a wrong password', async (site) => {
  const guest = await site.visitor();
  await guest.playHere();
  const name = await guest.name();
  await guest.open('signin');
  await guest.sees(`leaves the games of ${name} behind`);
  await guest.signIn('Nobody', PASSWORD);
  await guest.answer('Leave it behind');
  await refused(guest);

  await guest.page.getByRole('link', { name: 'Noughts' }).click();
  await guest.link('Resume').click();
  await guest.move(0, 0);
  await guest.sees('Player Two to play');
  assert.equal(await guest.name(), name);
});

journey('without storage, a guest plays on across a restart', async (site) => {
  const blockStorage = () =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Storage is blocked.', 'SecurityError');
      },
    });
  const both = await site.visitor({ prepare: (context) => context.addInitScript(blockStorage) });
  await both.playHere();
  await site.crash();
  await both.sees('Reconnecting');
  await site.server.start();
  await play([both], X_WINS);
  await both.sees('Player One won!');
});
