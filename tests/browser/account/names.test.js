// Renames as their player sees them, the admin's search, and the longest names on the narrowest phone.

import assert from 'node:assert/strict';
import { PASSWORD, play, seat } from '../../support/client.js';
import { journey } from '../support/journey.js';
import { misfits } from '../support/probes.js';
import { enter, organise } from '../support/tournaments.js';
import { cells, X_WINS } from '../support/visitor.js';

const NEWS = 'An admin has changed your name';

journey('a renamed player’s profile follows, and she is told until she confirms it on any device', async (site) => {
  const teacher = await site.admin();
  const [ada] = await site.people('Ada');
  const phone = await site.visitor({ as: ada, at: 'players/Ada' });
  await phone.sees('Playing since');
  await teacher.ok('admin.rename', { name: 'Ada', new_name: 'Ada Moss' });
  await phone.sees(`${NEWS} from Ada to Ada Moss.`);
  await phone.page.getByRole('heading', { name: 'Ada Moss' }).waitFor();
  assert.equal(await phone.name(), 'Ada Moss');

  const laptop = await site.visitor({ as: ada, at: 'players/Ada/achievements' });
  await laptop.sees('The collection of Ada Moss');
  await laptop.sees(NEWS);
  await laptop.press('Got it');
  await laptop.stopsSeeing(NEWS);
  await phone.stopsSeeing(NEWS);

  const school = await site.visitor({ at: 'signin' });
  await school.signIn('Ada', PASSWORD);
  await school.sees(`${NEWS} to "Ada Moss".`);
});

journey('an admin finds a guest by a nickname', async (site) => {
  const teacher = await site.admin();
  const [guest] = await enter(site, await organise(teacher, { format: 'swiss', rounds: 1 }), ['Lucía', 'Ben']);
  const admin = await site.visitor({ as: teacher, at: 'admin/players?search=lucia' });
  await admin.button(new RegExp(`^${guest.user.name}.*Nickname: Lucía`)).waitFor();
});

/** Runs in the page: whether it scrolls sideways, and the names that reach out of their cards. */
function tooWide() {
  const found = document.documentElement.scrollWidth > innerWidth ? ['the page scrolls sideways'] : [];
  for (const card of document.querySelectorAll('.card')) {
    if (card.scrollWidth > card.clientWidth) found.push(`${card.className} overflows`);
  }
  return found;
}

journey('names of 40 wide letters fit a screen 320 pixels wide', async (site) => {
  const [own, rival, nickname, bot, later] = ['W', 'M', '蓮', 'Ж', 'Ш'].map((letter) => letter.repeat(40));
  const teacher = await site.admin();
  const [ada, bo] = await site.people(own, rival);
  await teacher.ok('admin.promote', { name: own, admin: true });
  await ada.ok('bot.create', { name: bot });
  const finished = await seat(ada, bo, { rated: true });
  await play([ada, bo], finished, cells(X_WINS));
  const lost = await seat(bo, ada, { rated: true });
  await play([bo, ada], lost, cells(X_WINS));
  await bo.ok('game.rematch', { game_id: lost });
  const running = await seat(ada, bo);
  const waiting = await seat(bo, ada);
  const atDevice = async (moves) => {
    const { game_id } = await ada.ok('game.create', { variant: 'classic', x: {}, o: { name: rival } });
    await play([ada, ada], game_id, moves);
    return game_id;
  };
  const here = [await atDevice(cells('0,0')), await atDevice(cells(X_WINS))];
  const tournament = await organise(bo, { format: 'swiss', rounds: 1, public: true });
  await enter(site, tournament, [nickname]);
  await ada.ok('tournament.join', { code: tournament });
  const { code } = await bo.ok('challenge.create', { variant: 'classic', to: own });
  await teacher.ok('admin.rename', { name: own, new_name: later });

  const visitor = await site.visitor({ as: ada, viewport: { width: 320, height: 568 } });
  const found = [];
  async function check(path, text) {
    await visitor.open(path);
    await visitor.page.locator('main').getByText(text).filter({ visible: true }).first().waitFor();
    found.push(
      ...(await visitor.page.evaluate(/^(game|review)\//.test(path) ? misfits : tooWide)).map(
        (fault) => `${path}: ${fault}`,
      ),
    );
  }
  await visitor.sees(NEWS);
  await check('', rival);
  await visitor.press('Got it');
  await visitor.stopsSeeing(NEWS);
  for (const [path, text] of [
    ...[running, waiting, finished, lost, ...here].map((id) => [`game/${id}`, rival]),
    [`review/${finished}`, rival],
    [`match/${finished}`, rival],
    [`players/${later}`, bot],
    [`players/${rival}`, later],
    [`players/${rival}/achievements`, rival],
    [`players/${own}`, own],
    [`new?to=${rival}`, rival],
    [`join/${code}`, rival],
    ['leaderboard', rival],
    ['replays', rival],
    ['saved', rival],
    ['account', later],
    [`tournament/${tournament}`, nickname],
    ['admin/players', nickname],
    ['admin/games', rival],
    ['admin/log', later],
  ]) {
    await check(path, text);
  }
  assert.deepEqual(found, []);
});
