import { Client, PASSWORD, play, seat, X_WINS } from '../../support/client.js';
import { FACE } from './marks.js';
import { PASSWORD as TYPED } from './visitor.js';

const CODE = 'maple-42';
const NAME = 'Riverside Primary School Games Club';

export const SCHOOL = ['--name', NAME, '--registration', 'code', '--invitation-code', CODE, '--private'];

/** Takes a visitor through the screens of a SCHOOL's admin, and awaits `stop(name, page)` at each. */
export async function adminTour(site, stop) {
  const visitor = await site.visitor({ at: `setup#${await site.server.setupCode()}` });
  const at = async (name, text, path) => {
    if (path) await visitor.visit(path);
    await visitor.sees(text);
    await stop(name, visitor.page);
  };
  await at('setup', 'This link works once');
  await at('invited-sign-up', 'Invitation code', 'signup');
  await visitor.visit('setup');
  await visitor.signUp('Ms Okafor');
  await at('me-admin', 'Players, games and the log', 'me');
  await visitor.visit('admin');

  const pupils = [];
  for (const name of ['Maximiliana Featherstone', 'Bo', 'Zoë', 'Rude Name']) {
    pupils.push(await Client.signedIn(site.server, 'auth.register', { name, password: PASSWORD, code: CODE }));
  }
  const [max, bo, zoe] = pupils;
  await max.ok('mark.set', { mark: FACE });
  for (const [index, pupil] of pupils.entries()) {
    await pupil.ok('activity.report', { what: 'rate', stars: [5, 4, 5, 2][index] });
  }
  await play([max, bo], await seat(max, bo), X_WINS);
  await play([zoe, max], await seat(zoe, max), X_WINS.slice(0, 3));
  const admin = await Client.signedIn(site.server, 'auth.login', { name: 'Ms Okafor', password: TYPED });
  await admin.ok('admin.ban', { name: 'Rude Name', banned: true });
  await admin.ok('admin.rename', { name: 'Bo', new_name: 'Bo K' });

  await at('admin-players', 'Rude Name', 'admin/players');
  await visitor.press('Maximiliana');
  await at('admin-player', 'Clear mark');
  await visitor.answer('Close');
  await at('admin-games', '3 moves', 'admin/games');
  await at('admin-log', 'who is now', 'admin/log');
  await at('admin-settings', 'This is fixed', 'admin/settings');
  await at('admin-data', 'real names', 'admin/data');
  await visitor.fill({ 'Your password': TYPED });
  await visitor.press('Make a backup');
  await at('admin-backup', 'The backup is ready');
  await visitor.open('admin/stars');
  await at('admin-stars', 'Rude Name');
  await admin.ok('admin.announce', { in_s: 300 });
  await at('admin', 'Call it off', 'admin');
  const { password } = await admin.ok('admin.reset_password', { name: 'Ms Okafor' });
  await visitor.sees('That sign-in has ended');
  await at('private-sign-in', 'are private');
  await visitor.signIn('Ms Okafor', password);
  await at('choose-password', 'Choose your own password');
  await at('temporary-password', 'An admin has reset your password', 'account');
}
