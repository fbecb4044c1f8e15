import assert from 'node:assert/strict';
import { Client } from '../../support/client.js';
import { journey } from '../support/journey.js';
import { losingAnswer } from '../support/losing-answer.js';

const BOX = 'Paste or type the names';

const choose = ({ page }, name, buffer) =>
  page.getByLabel('Or choose a CSV file').setInputFiles({ name, mimeType: 'text/csv', buffer });

journey('a file of two classes makes each pupil once, with a card that works, though a reply is lost', async (site) => {
  const client = await site.admin();
  const { class_id } = await client.ok('class.create', { name: '5B' });
  const teacher = await site.visitor({ as: client, at: 'classes/add', prepare: losingAnswer('"card":') });

  await choose(teacher, 'school.xlsx', Buffer.from('PK'));
  await teacher.sees('copy the names, and paste them here');
  // The notes make it larger than one request.
  const rows = ['Zoë;Ruiz;5b', 'Cy;Young;5b', 'Cy;Young;5b', 'Al;Ek;6A', 'Mrs;Fry;6A'];
  const list = ['First name;Cyfenw;Class;Notes', ...rows.map((row) => `${row};${'1 '.repeat(2000)}`)].join('\r\n');
  await choose(teacher, 'school.csv', Buffer.from(list, 'latin1'));
  await teacher.sees('not text in this encoding');
  await teacher.field('The file’s encoding').selectOption('windows-1252');
  await teacher.sees('"Cyfenw", which is not understood');
  await teacher.field('Column 2').selectOption('surname');
  await teacher.sees('"Mrs Fry" may be no pupil');
  await teacher.page.reload();
  await teacher.sees('"Mrs Fry" may be no pupil');
  await teacher.button('Add 4 pupils').and(teacher.page.locator('[aria-disabled=false]')).dblclick();
  await teacher.sees('Added: 4 of 4.');
  await teacher.page.reload();
  await teacher.button('Print 4 cards').waitFor();
  assert.deepEqual(await teacher.page.locator('.printed-class').allTextContents(), ['5B', '5B', '5B', '6A']);
  assert.doesNotMatch(await teacher.page.evaluate(() => Object.values(sessionStorage).join()), /Ruiz|Fry/);
  await teacher.link('Cards of 5B').click();

  const codes = teacher.page.locator('.printed-code');
  await teacher.button('Clear this page').waitFor();
  await codes.nth(2).waitFor();
  const { pupils } = await client.ok('class.get', { class_id });
  assert.deepEqual(
    pupils.map(({ real_name }) => real_name),
    ['Zoë Ruiz', 'Cy Young', 'Cy Young'],
  );
  assert.match(pupils[0].name, /^Zoë \d+$/);
  for (const card of await codes.allTextContents()) await Client.signedIn(site.server, 'auth.card', { card });
  const { classes } = await client.ok('class.list');
  assert.deepEqual(
    classes.map(({ name, pupil_count }) => [name, pupil_count]),
    [
      ['5B', 3],
      ['6A', 1],
    ],
  );

  await teacher.visit(`class/${class_id}/add`);
  await teacher.fill({ [BOX]: 'Ruiz, Zoë\nLund, Bea' });
  await teacher.sees('The class already has a pupil of this name');
  await teacher.tickBox('Use first names in player names').uncheck();
  await teacher.press('Add 1 pupil');
  await codes.nth(3).waitFor();
  const bea = (await client.ok('class.get', { class_id })).pupils[3];
  assert.equal(bea.real_name, 'Bea Lund');
  assert.doesNotMatch(bea.name, /^Bea /);

  // A player name is taken after the preview.
  await teacher.visit(`class/${class_id}/add`);
  await teacher.fill({ [BOX]: 'Name,Player name\nOla Dahl,Otter\nIda Berg,Heron' });
  await teacher.button('Add 2 pupils').waitFor();
  await site.people('Heron');
  await teacher.press('Add 2 pupils');
  await teacher.sees(/^Ida Berg cannot be added\. .*taken/);
});

journey("an admin's new players get slips that work, though the reply is lost", async (site) => {
  const as = await site.admin();
  const admin = await site.visitor({
    as,
    at: 'admin/players',
    prepare: losingAnswer('"players":\\[\\{"name":"Zoë","password"'),
  });
  await admin.link('Add players').click();
  await admin.fill({ [BOX]: 'Name,Password\nZoë,\nCy,plum-kettle-47\nMs Okafor,' });
  await admin.press('Add 2 players');
  await admin.sees('Added: 2 of 2.');
  await admin.page.reload();
  const password = await admin.page.locator('.slips code').textContent();
  await Client.signedIn(site.server, 'auth.login', { name: 'Zoë', password });
  await Client.signedIn(site.server, 'auth.login', { name: 'Cy', password: 'plum-kettle-47' });

  await admin.visit('account');
  await admin.press('Sign out');
  await admin.page.waitForFunction(() => !Object.values(sessionStorage).join().includes('Zoë'));
});
