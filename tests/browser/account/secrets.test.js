// A secret on the screen goes when the sign-in that it was shown to ends.

import { Client, PASSWORD } from '../../support/client.js';
import { journey } from '../support/journey.js';

/** In another tab, Cleo signs in. The field must then go from the first. */
async function goesWhenCleoComes(visitor, label, { signsOut = false } = {}) {
  await visitor.field(label).waitFor();
  const tab = await visitor.newTab();
  if (signsOut) {
    await tab.open('account');
    await tab.press('Sign out');
    await visitor.field(label).waitFor({ state: 'detached' });
  }
  await tab.open('signin');
  await tab.signIn('Cleo', PASSWORD);
  await visitor.page.locator('header').getByText('Cleo').waitFor();
  await visitor.field(label).waitFor({ state: 'detached' });
}

journey('a recovery code names its account, and goes with a sign-out, a new sign-in or a reset', async (site) => {
  const teacher = await site.admin();
  const [as] = await site.people('Ben', 'Cleo');
  const ben = await site.visitor({ as, at: 'account' });
  await ben.fill({ 'Current password': PASSWORD, 'New password': 'a newer password' });
  await ben.press('Change password');
  await ben.sees('back in to the account Ben');
  await goesWhenCleoComes(ben, 'Recovery code', { signsOut: true });

  const ada = await site.visitor({ at: 'signup' });
  await ada.fill({ Name: 'Ada', Password: PASSWORD });
  await ada.press('Sign up');
  await goesWhenCleoComes(ada, 'Recovery code');

  await ada.open('account/code');
  await ada.fill({ 'Your password': PASSWORD });
  await ada.press('Get a new recovery code');
  await ada.sees('back in to the account Cleo');
  await teacher.ok('admin.reset_password', { name: 'Cleo' });
  await ada.field('Recovery code').waitFor({ state: 'detached' });
});

journey('a guest’s link, a bot’s token and a reset password go when someone else signs in', async (site) => {
  const teacher = await site.admin();
  const [ben] = await site.people('Ben', 'Cleo');
  const guest = await site.visitor({ as: await Client.signedIn(site.server, 'auth.guest'), at: 'account' });
  await guest.press('Get a one-time link');
  await goesWhenCleoComes(guest, 'One-time link');

  const author = await site.visitor({ as: ben, at: 'players/Ben' });
  await author.fill({ 'Name of a new bot': 'Robo' });
  await author.press('Create bot');
  await goesWhenCleoComes(author, 'Token');

  const admin = await site.visitor({ as: teacher, at: 'admin/players' });
  await admin.press(/^Ben/);
  await admin.answer('Reset password');
  await admin.page.getByRole('dialog', { name: 'Reset password?' }).getByRole('button', { name: 'Reset' }).click();
  await goesWhenCleoComes(admin, 'Their new password');
  await admin.sees('This page is for admins');
});
