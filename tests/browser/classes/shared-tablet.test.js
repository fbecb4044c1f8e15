import assert from 'node:assert/strict';
import { Client } from '../../support/client.js';
import { classOf, openTab, seesCardOf } from '../support/classes.js';
import { journey } from '../support/journey.js';
import { losingAnswer } from '../support/losing-answer.js';
import { fakeClock } from '../support/probes.js';

const TABLET = { width: 820, height: 1180 };

const PUPILS = [
  ['Ada Quill', 'Ada'],
  ['Bo Lind', 'Bo'],
  ['Cy Marsh', 'Cy'],
];

/** All that the page shows and that its tab has stored. */
const contents = ({ page }) =>
  page.evaluate(() => JSON.stringify([document.body.innerHTML, { ...localStorage }, { ...sessionStorage }]));

journey(
  'a card takes a shared tablet over from the teacher, a guest or a classmate, and does not linger',
  async (site) => {
    const admin = await site.admin();
    const { id, pupils } = await classOf(admin, '5B', PUPILS);
    const [ada, bo] = pupils;
    const tablet = await site.visitor({ as: admin, at: `class/${id}/pupils`, viewport: TABLET, prepare: fakeClock });

    await tablet.press('New card for Cy Marsh');
    await tablet.answer('Replace the card');
    const cysCard = await tablet.page.locator('.printed-code').textContent();
    await tablet.sees('Only this computer can open the address on these cards');
    await openTab(tablet, 'Pupils');
    await tablet.press('New card for Bo Lind');
    await tablet.sees('Replace this card?');

    // A camera opens each scan in a new tab. A card that has been replaced signs nobody out.
    const scanned = await tablet.newTab();
    await scanned.open(`card#${pupils[2].card}`);
    await scanned.page.getByRole('alert').waitFor();
    assert.equal(scanned.page.url(), `${site.server.url}/card`);
    assert.equal(await scanned.name(), 'Ms Okafor');

    await scanned.open(`card#${ada.card}`);
    await Promise.all([seesCardOf(scanned, 'Ada'), seesCardOf(tablet, 'Ada')]);
    await admin.next('auth.signed_out');
    for (const tab of [tablet, scanned])
      assert.doesNotMatch(await contents(tab), RegExp(`Lind|Marsh|Okafor|${cysCard}`));
    await tablet.page.close();

    // Ada leaves a game on the screen.
    await scanned.playHere();
    await scanned.move(1, 1);
    const adasToken = await scanned.token();
    const next = await scanned.newTab();
    await next.open(`card#${bo.card}`);
    await Promise.all([seesCardOf(next, 'Bo'), seesCardOf(scanned, 'Bo')]);
    await scanned.page.close();
    await next.page.waitForFunction((token) => !JSON.stringify({ ...localStorage }).includes(token), adasToken);
    assert.equal(
      (await (await Client.connect(site.server)).ask('auth.resume', { token: adasToken })).code,
      'bad_credentials',
    );
    await next.visit('saved');
    await next.sees('No saved games');

    await next.page.clock.fastForward('21:00');
    await next.field('The code on your card').waitFor();

    // A guest's games neither join the pupil's account nor are lost.
    await next.goHome();
    await next.playHere();
    await next.move(0, 0);
    await next.cell(0, 0, 'X').waitFor();
    const guest = await next.name();
    await next.open('signin');
    await next.link('I have a card').click();
    await next.fill({ 'The code on your card': cysCard.toLowerCase().replaceAll('-', ' ') });
    await next.press('Sign in');
    await seesCardOf(next, 'Cy');
    await next.visit('saved');
    await next.sees('No saved games');
    await next.visit('account');
    await next.tickBox('Nobody else uses this device').check();
    assert.equal(await next.page.getByText(/password|recovery code|Delete my account/i).count(), 0);
    await next.page.clock.fastForward('21:00');
    await next.goHome();
    await seesCardOf(next, 'Cy');
    await next.press('Sign out');
    await next.page.getByRole('banner').getByText(guest).waitFor();
  },
);

journey(
  'a pupil whose card stops working is told to ask the teacher, and is free of it once released',
  async (site) => {
    const admin = await site.admin();
    const { id: class_id, pupils } = await classOf(admin, '5B', PUPILS);
    const [ada, bo, cy] = pupils;
    const ASK = 'Your card may have stopped working, so ask your teacher.';
    const tablet = await site.visitor({ at: `card#${ada.card}`, viewport: TABLET, prepare: fakeClock });
    await seesCardOf(tablet, 'Ada');
    const other = await tablet.newTab();
    await other.open('');
    await seesCardOf(other, 'Ada');
    await admin.ok('class.new_cards', { class_id, names: ['Ada'] });
    await Promise.all([tablet.sees(ASK), other.sees(ASK)]);
    await other.page.close();

    // The tablet's guest comes back, which must not hide the reason.
    await tablet.playHere();
    const guest = await tablet.name();
    await tablet.open(`card#${bo.card}`);
    await seesCardOf(tablet, 'Bo');
    await admin.ok('class.archive_pupil', { class_id, names: ['Bo'], archived: true });
    await tablet.page.getByRole('banner').getByText(guest).waitFor();
    await tablet.sees('Your teacher has archived this account.');

    await tablet.open(`card#${cy.card}`);
    await seesCardOf(tablet, 'Cy');
    const { password } = await admin.ok('class.release', { class_id, name: 'Cy' });
    await tablet.sees(ASK);
    await tablet.page.clock.fastForward('21:00');
    await tablet.visit('signin');
    await tablet.signIn('Cy', password);
    await tablet.answer('Leave it behind');
    await tablet.sees('Choose your own password');
    await tablet.goHome();
    await tablet.sees('Your password is a temporary one.');
    assert.equal(await tablet.name(), 'Cy');
    assert.equal(await tablet.page.getByRole('complementary', { name: 'Your card' }).count(), 0);
  },
);

journey('a teacher edits pupils and the class, and an admin hands it on', async (site) => {
  const admin = await site.admin();
  const [mr, joiner] = await site.people('Mr Ruiz', 'Dee');
  await admin.ok('admin.appoint', { name: 'Mr Ruiz', teacher: true });
  const { id } = await classOf(mr, '5B', PUPILS);
  const other = await classOf(mr, '6A', []);
  const namesIn = async (class_id) => (await mr.ok('class.get', { class_id })).pupils.map(({ name }) => name).sort();
  const teacher = await site.visitor({ as: mr, at: `class/${id}/settings`, prepare: losingAnswer('"password":') });

  await teacher.press('Make a join code');
  const code = await teacher.section('Join code').locator('.code').textContent();
  const player = await site.visitor({ as: joiner, at: 'join' });
  await player.fill({ 'Type the code': code.toLowerCase() });
  await player.press('Open');
  await player.sees('The teachers see your games');
  await player.press('Join the class');
  await player.section('Online now').getByText('Mr Ruiz').waitFor();

  await openTab(teacher, 'Pupils');
  await teacher.press('Edit Ada Quill');
  await teacher.fill({ 'Real name': 'Ada <b>Quill</b>', 'Player name': 'Dee' });
  await teacher.answer('Save');
  await teacher.seesProblemAt('Player name', 'taken');
  await teacher.fill({ 'Player name': 'Ada Q' });
  await teacher.answer('Save');
  await teacher.sees('Ada <b>Quill</b>');

  const apply = async (names, action, yes, news) => {
    for (const name of names) await teacher.tickBox(name).check();
    await teacher.section('Chosen pupils').getByRole('button', { name: action }).click();
    if (yes) await teacher.answer(yes);
    await teacher.sees(news);
  };
  await apply(['Bo Lind', 'Cy Marsh'], 'Allow more', 'Allow it', 'They can meet everyone now.');
  const { pupils } = await mr.ok('class.get', { class_id: id });
  assert.deepEqual(
    pupils.flatMap(({ name, sheltered }) => (sheltered ? [name] : [])),
    ['Ada Q'],
  );
  await apply(['Bo Lind', 'Cy Marsh'], 'Archive', 'Archive', 'They are archived');
  await apply(['Bo Lind'], 'Restore', null, 'They are back');
  await apply(['Cy Marsh'], 'Delete', 'Delete', 'They are deleted.');
  await apply(['Bo Lind'], 'Move to 6A', 'Move', 'They are in 6A now.');
  assert.deepEqual([await namesIn(id), await namesIn(other.id)], [['Ada Q', 'Dee'], ['Bo']]);

  // A card that is replaced elsewhere leaves the page that would print it.
  await teacher.press('New card for Ada <b>Quill</b>');
  await teacher.answer('Replace the card');
  await teacher.sees('Print these now.');
  await mr.ok('class.new_cards', { class_id: id, names: ['Ada Q'] });
  await teacher.sees('There are no cards to print.');
  await openTab(teacher, 'Pupils');

  await teacher.press('Edit Ada');
  const release = async () => {
    await teacher.answer('Release');
    await teacher.page
      .getByRole('dialog', { name: 'Release this pupil?' })
      .getByRole('button', { name: 'Release' })
      .click();
  };
  await release();
  await teacher.sees('The server is back. Try again.');
  assert.equal(await teacher.page.getByText('out of reach').count(), 0);
  await release();
  await teacher.field('Their temporary password').waitFor();
  await teacher.page.reload();
  const password = await teacher.field('Their temporary password').inputValue();
  await player.press('Leave this class');
  await player.answer('Leave');
  await player.sees('You are in no class yet.');
  await player.visit('signin');
  await player.signIn('Ada Q', password);
  await player.sees('Choose your own password');

  await admin.ok('admin.appoint', { name: 'Mr Ruiz', teacher: false });
  await teacher.sees('This class cannot be shown');
  const head = await site.visitor({ as: admin, at: 'classes' });
  const orphan = head.section('A class needs a teacher').filter({ hasText: '6A' });
  await orphan.getByRole('textbox').fill('Ms Okafor');
  await orphan.getByRole('button', { name: 'Hand over' }).click();
  await head.link('6A').click();
  await openTab(head, 'Settings');
  await head.press('Archive the class');
  await head.sees('Its open tournaments end, and a weekly one must be set again.');
  await head.answer('Archive');
  await head.sees('This class is archived.');
  await head.press('Delete the class');
  await head.answer('Delete');
  await head.sees('You have no class yet.');
  assert.deepEqual(
    (await admin.ok('admin.classes')).classes.map(({ name }) => name),
    ['5B'],
  );
});
