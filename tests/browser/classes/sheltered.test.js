import assert from 'node:assert/strict';
import { Client, play, seat, X_WINS } from '../../support/client.js';
import { journey } from '../support/journey.js';

journey("a sheltered pupil's screens keep to the class, and follow the teacher's choice", async (site) => {
  const teacher = await site.admin();
  const { class_id } = await teacher.ok('class.create', { name: '5B' });
  const { pupils } = await teacher.ok('class.add', { class_id, pupils: [{ real_name: 'Ada Quill', name: 'Ada' }] });
  const ada = await Client.signedIn(site.server, 'auth.card', { card: pupils[0].card });
  const game_id = await seat(ada, teacher);
  await play([ada, teacher], game_id, X_WINS);

  const pupil = await site.visitor({ as: ada });
  await pupil.page.getByRole('button', { name: 'With a classmate' }).click();
  await pupil.sees('Looking for a classmate…');

  // The picture is given only for a token.
  await pupil.open(`game/${game_id}`);
  await pupil.page.getByRole('button', { name: 'Share' }).first().click();
  await pupil.sees('Only your class can open this link.');
  assert.match(await pupil.page.locator('.gif-preview img').getAttribute('src'), /^data:image\//);

  await site.people('Stranger');
  const offers = pupil.page.locator('.profile-head .button');
  await pupil.visit('players/Ms Okafor');
  await pupil.link('Challenge').waitFor();
  await pupil.button('Add friend').waitFor();
  await pupil.visit('players/Stranger');
  await pupil.page.getByRole('heading', { name: 'Stranger' }).waitFor();
  assert.equal(await offers.count(), 0);

  await pupil.open('compete');
  await pupil.sees('Take on your class.');
  await pupil.sees('Join one with your class');
  await pupil.open('friends');
  await pupil.page.getByRole('radio', { name: 'My class' }).waitFor();

  for (const path of ['tournament/A00-000-009', 'tournaments', 'watch', 'leaderboard']) {
    await pupil.open(path);
    await pupil.page.locator(`a[href$="class/${class_id}"]`, { hasText: 'Go to my class' }).waitFor();
  }
  await teacher.ok('class.edit', { class_id, sheltered: false });
  await pupil.sees('All games: points of all time');
});
