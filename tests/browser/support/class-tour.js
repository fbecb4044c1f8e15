import { play, seat, X_WINS } from '../../support/client.js';
import { classOf, openTab, withCard } from './classes.js';
import { NETWORK_HOST } from './site.js';

const PUPILS = [
  ['Maximiliana Wilhelmina Featherstonehaugh-Cholmondeley', 'Maximiliana Featherstone'],
  ['ليلى حداد', 'ليلى'],
  ['Bo Lind'],
  ['Bo Lind'],
];

/** Takes a teacher and a pupil through the screens of classes, and awaits `stop(name, page)` at each. */
export async function classTour(site, stop) {
  const url = `http://${NETWORK_HOST}:${site.server.port}`;
  const admin = await site.admin();
  const { id, pupils } = await classOf(admin, 'Year 5 Kingfishers', PUPILS);
  await classOf(admin, 'Games club', []);
  const { join_code } = (await admin.ok('class.edit', { class_id: id, joining: 'on' })).class;
  const [max, layla] = await Promise.all(pupils.slice(0, 2).map((pupil) => withCard(site, pupil)));
  await play([max, layla], await seat(max, layla), X_WINS);
  await play([layla, max], await seat(layla, max), X_WINS.slice(0, 3));

  const visitor = await site.visitor({ url, as: admin, at: 'classes' });
  const at = async (name, text) => {
    await visitor.sees(text);
    await stop(name, visitor.page);
  };
  await at('classes', 'Games club');
  await visitor.link('Kingfishers').click();
  await at('class-board', '1 won');
  await openTab(visitor, 'Progress');
  await at('class-progress', 'Last seen');
  await openTab(visitor, 'Settings');
  await at('class-settings', 'Scan this');
  await openTab(visitor, 'Pupils');
  await visitor.press('Edit ليلى');
  await at('class-pupil', 'Move to Games club');
  await visitor.answer('Close');
  await visitor.tickBox('Choose all').check();
  await at('class-pupils', 'Move to Games club');
  await visitor.press('New cards');
  await visitor.answer('Replace the cards');
  await at('class-cards', 'and type:');

  const card = await visitor.page.locator('.printed-code').first().textContent();
  await visitor.visit('card');
  await at('card', 'Sign in with your card');
  await visitor.fill({ 'The code on your card': card });
  await visitor.press('Sign in');
  await at('card-home', 'My class');
  await visitor.visit('account');
  await at('pupil-account', 'Nobody else uses this device');
  await visitor.press('Sign out');
  await visitor.field('The code on your card').waitFor();
  await visitor.visit(`join-class/${join_code}`);
  await at('join-class', 'If you join');
}
