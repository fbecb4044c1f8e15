import assert from 'node:assert/strict';
import { journey } from '../support/journey.js';
import { againstComputer, HOUSE_BOT } from '../support/opponents.js';
import { PHONE } from '../support/site.js';

journey('a challenge from a profile reaches a player in a game, without moving or covering the board', async (site) => {
  const [ada, bob] = await site.people('Ada', 'Bob');
  const receiver = await site.visitor({ as: bob, at: `game/${await againstComputer(bob)}`, viewport: PHONE });
  const board = receiver.page.getByRole('grid');
  const before = await board.boundingBox();

  const sender = await site.visitor({ as: ada, at: 'players/Bob' });
  await sender.link('Challenge').click();
  await sender.pick('X, first');
  await sender.press('Send the challenge');
  await sender.sees('Waiting for Bob');
  const notice = await receiver.button('Challenge! Ada').boundingBox();
  assert.deepEqual(await board.boundingBox(), before);
  assert.ok(notice.y + notice.height <= before.y);

  await receiver.openChallenges();
  await receiver.answer('Accept');
  await receiver.answer('Leave');
  await Promise.all([sender.sees('You are X'), receiver.sees('You are O')]);
  await receiver.stopsSeeing('Challenge!');
});

journey('a challenge by a typed name waits for a player who comes later, and is declined', async (site) => {
  const [bob] = await site.people('Bob');
  const sender = await site.visitor();
  const challenge = async (name) => {
    await sender.fill({ 'Or challenge a player by name': name });
    await sender.press('Challenge');
  };
  await sender.press('Play a friend');
  await challenge('Nobody');
  await sender.page.getByRole('alert').waitFor();
  await challenge('bob');
  await sender.sees('Waiting for Bob');

  const receiver = await site.visitor({ as: bob });
  await receiver.openChallenges();
  await receiver.answer('Decline');
  await sender.sees('Bob does not want to play');
  await receiver.stopsSeeing('Challenge!');
});

journey('a sender on another page hears of a decline, and a cancelled challenge goes', async (site) => {
  const [ada, bob] = await site.people('Ada', 'Bob');
  const { code } = await ada.ok('challenge.create', { variant: 'classic', to: 'Bob' });
  const visitor = await site.visitor({ as: ada });
  await visitor.sees('Challenge to Bob');
  await bob.ok('challenge.decline', { code });
  await visitor.sees('Your challenge was declined');
  await visitor.stopsSeeing('Challenge to Bob');

  const answer = await bob.ok('challenge.create', { variant: 'classic', to: 'Ada' });
  await visitor.sees('Challenge!');
  await bob.ok('challenge.cancel', { code: answer.code });
  await visitor.stopsSeeing('Challenge!');
});

journey('a blocked player cannot challenge again until unblocked', async (site) => {
  const [ada, bob] = await site.people('Ada', 'Bob');
  const challenge = async () => (await bob.ask('challenge.create', { variant: 'classic', to: 'Ada' })).type;
  const visitor = await site.visitor({ as: ada, at: 'account' });
  await visitor.sees('You have blocked nobody');
  await challenge();
  await visitor.openChallenges();
  await visitor.answer('Block');
  await visitor.answer('Yes, block');
  await visitor.stopsSeeing('Challenge!');
  assert.equal(await challenge(), 'error');

  await visitor.press('Unblock Bob');
  await visitor.sees('You have blocked nobody');
  assert.equal(await challenge(), 'ok');
  await visitor.sees('Challenge!');
});

journey('a house bot needs a clock, accepts at once, and is offered no draw', async (site) => {
  const visitor = await site.visitor();
  await visitor.setUp('A friend', { time: 'No clock' });
  await visitor.fill({ 'Their name': HOUSE_BOT });
  await visitor.sees('Time each');
  await visitor.pick('O, second');
  await visitor.press('Send the challenge');
  await visitor.seat('X').getByText(HOUSE_BOT).waitFor();
  await visitor.marks('X').waitFor();
  assert.equal(await visitor.button(/draw|hint|take back/i).count(), 0);
});
