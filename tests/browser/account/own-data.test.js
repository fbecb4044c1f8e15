import assert from 'node:assert/strict';
import { json } from 'node:stream/consumers';
import { Client, PASSWORD, seat } from '../../support/client.js';
import { beat, RATED } from '../support/history.js';
import { journey } from '../support/journey.js';

const signInLink = (visitor) => visitor.page.getByRole('banner').getByRole('link', { name: 'Sign in' });

async function download(visitor) {
  const [file] = await Promise.all([visitor.page.waitForEvent('download'), visitor.press('Download my data')]);
  return json(await file.createReadStream());
}

async function confirmDeletion(visitor, answer = 'Delete') {
  await visitor.press('Delete my account');
  await visitor.answer(answer);
}

journey('the download joins every page of games into one file', async (site) => {
  const [dasha, bo] = await site.people('Даша', 'Bo');
  const played = [];
  while (played.length < 101) played.push(await beat(dasha, bo));
  const { account, games } = await download(await site.visitor({ as: dasha, at: 'account' }));
  assert.equal(account.profile.user.name, 'Даша');
  assert.deepEqual(games.map(({ id }) => id).sort(), played.sort());
});

journey('deleting takes the password, signs out everywhere, and leaves the opponent their games', async (site) => {
  const [ada, bo] = await site.people('Ada', 'Bo');
  await beat(ada, bo, RATED);
  const [laptop, phone, opponent] = await Promise.all([
    site.visitor({ as: ada, at: 'account' }),
    site.visitor({ as: ada }),
    site.visitor({ as: bo, at: 'players/Bo' }),
  ]);
  await laptop.link('Delete my account').click();
  await laptop.fill({ Password: 'not the password' });
  await confirmDeletion(laptop);
  await laptop.page.getByRole('alert').waitFor();
  await laptop.fill({ Password: PASSWORD });
  await confirmDeletion(laptop, 'Keep it');
  await ada.ok('user.get');
  assert.equal(await laptop.field('Password').inputValue(), '');

  await laptop.fill({ Password: PASSWORD });
  await confirmDeletion(laptop);
  await laptop.sees('Your account is deleted');
  await Promise.all([signInLink(laptop).waitFor(), signInLink(phone).waitFor()]);
  assert.equal(await laptop.token(), null);
  await laptop.open('players/Ada');
  await laptop.sees('Nobody here is called “Ada”');

  await opponent.page.reload();
  await opponent.link('vs Deleted player').click();
  await opponent.sees('Deleted player won!');
  await opponent.sees('Rating 1338');
  assert.deepEqual(await opponent.page.locator('.seat a').allTextContents(), ['Bo']);
});

journey('a guest downloads and deletes without a password, and so resigns', async (site) => {
  const [guest, other] = [await Client.signedIn(site.server), await Client.signedIn(site.server)];
  const game_id = await seat(guest, other);
  await guest.ok('game.move', { game_id, ply: 0, move: [0, 0] });
  await other.ok('game.move', { game_id, ply: 1, move: [1, 1] });
  const visitor = await site.visitor({ as: guest, at: 'account' });
  assert.equal((await download(visitor)).account.unfinished_games[0].game.id, game_id);

  await visitor.link('Delete my account').click();
  await confirmDeletion(visitor);
  await visitor.sees('Your account is deleted');
  assert.equal((await other.next('game.over')).result.winner, 'o');
  await visitor.link('Find a game to play').click();
  await visitor.playHere();
  assert.notEqual(await visitor.name(), guest.user.name);
});
