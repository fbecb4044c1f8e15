import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { Client, PASSWORD } from '../../support/client.js';
import { journey } from '../support/journey.js';
import { PHONE } from '../support/site.js';

async function saved(visitor, link) {
  // A button rises under the pointer, and would never settle if the last tap left that on its lower edge.
  await visitor.page.mouse.move(0, 0);
  const [download] = await Promise.all([visitor.page.waitForEvent('download'), visitor.link(link).click()]);
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), 'latin1') };
}

journey('an admin names and closes the server on a phone, exports its players and downloads a backup', async (site) => {
  const owner = await site.admin();
  const admin = await site.visitor({ as: owner, at: 'admin', viewport: PHONE });
  const stranger = await site.visitor({ at: 'leaderboard' });
  await stranger.page.getByRole('heading', { level: 1 }).waitFor();

  await admin.link('Change the settings').click();
  await admin.fill({ 'Server’s name': ' - ' });
  await admin.press('Save');
  await admin.seesProblemAt('Server’s name', 'Choose a name');
  await admin.fill({ 'Server’s name': 'Otter Club' });
  // Another admin's change comes while this form is half filled in.
  await owner.ok('admin.configure', { invitation_code: 'maple 42' });
  await admin.sees('Invite people');
  await admin.tickBox('Private').check();
  assert.equal(await admin.tickBox('Guests').isChecked(), false);
  await admin.press('Save');
  await admin.answer('Turn them away');
  await admin.sees('Saved.');
  const { name, guests, invitation_code } = await owner.ok('admin.settings');
  assert.deepEqual([name, guests, invitation_code], ['Otter Club', false, 'maple 42']);
  await stranger.sees('are private');
  await stranger.page.waitForFunction(() => document.title.endsWith('Otter Club'));

  await stranger.page.goto(await admin.page.getByLabel('Link for signing up').inputValue());
  await stranger.signUp('Pupil');
  await Client.signedIn(site.server, 'auth.register', { name: 'Zed', password: PASSWORD, code: 'MAPLE42' });

  await admin.visit('admin');
  await admin.link('Back up or export').click();
  assert.match((await saved(admin, 'Export players')).text, /\r\nPupil,person,.*\r\nZed,person,/);
  await admin.fill({ 'Your password': 'not my password' });
  await admin.press('Make a backup');
  await admin.seesProblemAt('Your password', 'not your present password');
  await admin.fill({ 'Your password': PASSWORD });
  await admin.press('Make a backup');
  const backup = await saved(admin, 'Download the backup');
  assert.match(backup.name, /^noughts-.*\.db$/);
  assert.ok(backup.text.startsWith('SQLite format 3') && backup.text.includes('Otter Club'));

  await admin.visit('admin/log');
  for (const act of ['asked for a backup', 'made the server private', 'named the server Otter Club']) {
    await admin.sees(act);
  }
});
