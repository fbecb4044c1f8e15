// An account whose recovery code was never confirmed as saved is offered a new one at its next sign-in.

import { Client, PASSWORD } from '../../support/client.js';
import { journey } from '../support/journey.js';
import { losingAnswer } from '../support/losing-answer.js';

const recovers = (site, name, recovery_code) =>
  Client.signedIn(site.server, 'auth.recover', { name, recovery_code, new_password: PASSWORD });

async function signUpAtSeat(device, name) {
  await device.press('Sign in to play O');
  await device.answer('I am new here');
  await device.fill({ Name: name, Password: PASSWORD });
  await device.answer('Sign up');
}

async function sitsDownUnasked(device, name) {
  await device.signInFor('X', name, PASSWORD);
  await device.page.getByRole('button', { name: `${name} plays X`, pressed: true }).waitFor();
}

journey('a code that is lost at a seat is offered anew, at a seat or on the page, until it is saved', async (site) => {
  const device = await site.visitor({ at: 'new?here=yes' });
  for (const name of ['Ada', 'Bo']) {
    await signUpAtSeat(device, name);
    await device.sees('Save your recovery code');
    await device.page.reload();
    await device.sees(`${name} may not have saved their recovery code`);
  }
  await device.signInFor('O', 'bo', PASSWORD);
  await device.answer('Get a new recovery code');
  const code = await device.saveRecoveryCode();
  await device.stopsSeeing('may not have saved');
  await sitsDownUnasked(device, 'Bo');
  await recovers(site, 'Bo', code);

  await device.open('signin');
  await device.signIn('Ada', PASSWORD);
  await device.fill({ 'Your password': PASSWORD });
  await device.press('Get a new recovery code');
  await device.saveRecoveryCode();
  await device.open('signin');
  await device.signIn('Ada', PASSWORD);
  await device.sees('Pick a game');
});

journey('a code that was written down but not confirmed still works, and a taken name is not asked', async (site) => {
  await site.people('Cy');
  const device = await site.visitor({ at: 'new?here=yes' });
  await signUpAtSeat(device, 'Cy');
  await device.seesProblemAt('Name', 'name');
  await device.fill({ Name: 'Ada' });
  await device.tickBox('Remember me here').check();
  await device.answer('Sign up');
  const code = await device.field('Recovery code').inputValue();
  await device.answer('Close');

  const later = await device.newTab();
  await later.open('new?here=yes');
  await later.sees('Ada may not have saved their recovery code');
  await later.signInFor('O', 'Ada', PASSWORD);
  await later.answer('I have my code');
  await sitsDownUnasked(later, 'Ada');
  await sitsDownUnasked(later, 'Cy');
  await recovers(site, 'Ada', code);
});

journey('a lost sign-up is not forgotten when someone else signs up at the device', async (site) => {
  const device = await site.visitor({ at: 'new?here=yes', prepare: losingAnswer('recovery_code') });
  await signUpAtSeat(device, 'Ada');
  await device.sees('A sign-up as Ada got no answer');
  await device.signUp('Bo');
  await device.signInFor('X', 'Ada', PASSWORD);
  await device.answer('Get a new recovery code');
  await recovers(site, 'Ada', await device.saveRecoveryCode());
});

journey('a code from a change of password, a recovery or a request is offered anew too', async (site) => {
  const [as] = await site.people('Ada');
  const ada = await site.visitor({ as, at: 'account' });
  async function leaveCodeAndSignIn() {
    const code = await ada.page.locator('.copyable input').inputValue();
    await ada.open('signin');
    await ada.signIn('Ada', PASSWORD);
    await ada.press('I have my code');
    return code;
  }
  await ada.fill({ 'Current password': PASSWORD, 'New password': PASSWORD });
  await ada.press('Change password');
  const code = await leaveCodeAndSignIn();

  await ada.open('recover');
  await ada.fill({ Name: 'Ada', 'Recovery code': code, 'New password': PASSWORD });
  await ada.press('Set new password');
  await leaveCodeAndSignIn();

  await ada.open('account/code');
  await ada.fill({ 'Your password': PASSWORD });
  await ada.press('Get a new recovery code');
  await leaveCodeAndSignIn();
});
