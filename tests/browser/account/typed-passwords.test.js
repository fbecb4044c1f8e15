// A form that has been sent keeps no password for the next person, unless there is a field to correct.

import assert from 'node:assert/strict';
import { PASSWORD } from '../../support/client.js';
import { journey } from '../support/journey.js';

const typed = (visitor, ...labels) => Promise.all(labels.map((label) => visitor.field(label).inputValue()));

/** Cuts the link at each request that holds a password. */
const cuttingPasswords = (context) =>
  context.routeWebSocket(/\/ws$/, (page) => {
    const server = page.connectToServer();
    page.onMessage((message) => (message.includes('password"') ? page.close() : server.send(message)));
  });

journey('a form that gets no answer empties its secrets, hides them again, and keeps the name', async (site) => {
  const [as] = await site.people('Ada');
  const visitor = await site.visitor({ prepare: cuttingPasswords });
  const ada = await site.visitor({ as, prepare: cuttingPasswords });
  const atSeat = () => visitor.press('Sign in to play O');
  const newAtSeat = () => atSeat().then(() => visitor.answer('I am new here'));
  const signIn = { Name: 'Bo', Password: PASSWORD };
  for (const [who, path, fields, { before, after } = {}] of [
    [visitor, 'signup', signIn],
    [visitor, 'signin', signIn],
    [visitor, `setup#${await site.server.setupCode()}`, signIn],
    [visitor, 'recover', { Name: 'Bo', 'Recovery code': 'AAAA-BBBB', 'New password': PASSWORD }],
    [visitor, 'new?here=yes', signIn, { before: atSeat }],
    [visitor, 'new?here=yes', signIn, { before: newAtSeat }],
    [ada, 'account/code', { 'Your password': PASSWORD }],
    [ada, 'account/delete', { Password: PASSWORD }, { after: () => ada.answer('Delete') }],
  ]) {
    await who.open(path);
    await before?.();
    await who.fill(fields);
    await who.press(/^Show/);
    const labels = Object.keys(fields);
    await who.field(labels.at(-1)).press('Enter');
    await after?.();
    await who.page.locator('form').getByRole('alert').waitFor();
    const expected = labels.map((label) => (label === 'Name' ? 'Bo' : ''));
    assert.deepEqual(await typed(who, ...labels), expected, path);
    assert.equal(await who.field(labels.at(-1)).getAttribute('type'), 'password', path);
  }
});

journey('a mistake in one field costs no retyping, but a refused password goes', async (site) => {
  const [as] = await site.people('Ada');
  const ada = await site.visitor({ as, at: 'account' });
  await ada.fill({ 'Current password': PASSWORD, 'New password': 'short' });
  await ada.press('Change password');
  await ada.seesProblemAt('New password', '8 to 128');
  assert.deepEqual(await typed(ada, 'Current password', 'New password'), [PASSWORD, 'short']);

  await ada.open('signin');
  await ada.signIn('Adda', PASSWORD);
  await ada.seesProblemAt('Password', 'do not match');
  assert.deepEqual(await typed(ada, 'Name', 'Password'), ['Adda', '']);
});
