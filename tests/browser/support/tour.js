import { seat } from '../../support/client.js';
import { beat, draw, RATED } from './history.js';
import { againstComputer, botOf } from './opponents.js';
import { fakeClock, holdUnlocks, skipTheWait } from './probes.js';
import { cells, play, X_WINS } from './visitor.js';

/** Takes two visitors through every screen, and awaits `stop(name, page)` at each. */
export async function tour(site, options, stop) {
  const [host, friend] = await Promise.all([site.visitor(options), site.visitor(options)]);
  const at = async (name, visitor, text) => {
    await visitor.sees(text);
    await stop(name, visitor.page);
  };

  await at('home', host, 'Nobody is waiting');
  await host.open('recover');
  await at('recover', host, 'Forgot your password?');
  await host.open('signup');
  await host.fill({ Name: 'Maximiliana Featherstone', Password: 'short' });
  await host.press('Sign up');
  await host.page.getByRole('alert').waitFor();
  await at('sign-up', host, 'Pick a name');
  await host.fill({ Password: 'long enough' });
  await host.press('Sign up');
  await at('recovery-code', host, 'Save your recovery code');
  await host.open('account');
  await at('account', host, 'Change your password');

  await friend.press('Play online');
  await host.open('');
  await host.setUp('A friend', { grid: [6, 6, 4, 1], time: 'Clock' });
  await at('set-up', host, 'wins by force');
  await host.open('');
  const link = await host.invite();
  await at('invitation-sent', host, 'Send this link');
  await host.open('');
  await host.link('Join').waitFor();
  await at('home-busy', host, 'Your games');
  await at('queue', friend, 'Get an invitation link');
  await friend.open('signin');
  await at('sign-in', friend, 'leaves the games');
  await friend.open('account');
  await at('guest-account', friend, 'playing as a guest');

  await host.page.goto(link);
  await friend.page.goto(link);
  await at('invitation-received', friend, 'invites you');
  await friend.press('Join');
  await play([host, friend], X_WINS);
  await at('won', host, 'You won!');
  await at('lost', friend, '3 in a row.');
  await host.press('Rematch');
  await at('rematch-offer', friend, 'offers a rematch');

  await host.open('');
  await friend.page.goto(await host.invite({ game: 'Super', time: 'Clock' }));
  await friend.press('Join');
  await play([host, friend], '4,4 3,4 1,4 4,3 4,1 5,4 7,4 3,3');
  await at('super', host, 'Play in the top left board');
  await host.press('Resign');
  await at('question', host, 'will lose this game');
  await host.answer('Resign');
  await host.link('New game').click();
  await host.playHere({ grid: [20, 20, 5, 1] });
  await play([host], '9,9 10,10 9,10');
  await site.crash();
  await at('offline', host, 'Reconnecting');
}

/** The same for the screens about ranks, profiles, achievements and one's own data. */
export async function standingTour(site, options, stop) {
  const [me, rival, ...others] = await site.people('Maximiliana Featherstone', 'ليلى', 'さくら', 'अनन्या', 'Даша');
  const visitor = await site.visitor({ ...options, as: me, at: 'leaderboard', prepare: holdUnlocks });
  const at = async (name, text, path) => {
    if (path) await visitor.open(path);
    await visitor.sees(text);
    await stop(name, visitor.page);
  };

  await at('leaderboard-empty', 'Nobody is on this board yet');
  const game = await seat(me, rival, { ...RATED, time: { initial_s: 600, increment_s: 0 } });
  await visitor.open(`game/${game}`);
  for (const [ply, move] of cells(X_WINS).entries()) {
    await (ply % 2 ? rival : me).ok('game.move', { game_id: game, ply, move });
    if (ply === 3) await at('rated-game', 'Your turn');
  }
  await visitor.sees('Unlocked!');
  await at('rated-result', '+2 points');

  for (const other of others) {
    await beat(me, other, RATED);
    await beat(other, rival, RATED);
  }
  await draw(rival, me, RATED);
  await beat(rival, me, RATED);
  await beat(me, rival, { ...RATED, variant: 'grid-5x5-4' });
  await at('leaderboard', '5 players', 'leaderboard');
  await at('ratings', 'Those are listed last', 'leaderboard?board=rating&game=classic');
  await visitor.open('players/ليلى');
  await visitor.link('vs').first().waitFor();
  await at('profile', 'Highest');
  await at('no-profile', 'Nobody here is called', 'players/Nobody');
  await at('achievements', 'of 29 unlocked', 'achievements');
  await at('rewards', 'In use', 'rewards');
  await at('delete-account', 'What stays', 'account/delete');
}

/** The same for the computer, reviews, bots and challenges by name. */
export async function opponentsTour(site, options, stop) {
  const [me, rival] = await site.people('Maximiliana Featherstone', 'Bartholomew Cumberbatch');
  const bot = await botOf(rival, site, 'Deep Nought the Second');
  const visitor = await site.visitor({ ...options, as: me, at: 'computer', prepare: fakeClock });
  const at = async (name, text, path) => {
    if (path) await visitor.open(path);
    await visitor.sees(text);
    await stop(name, visitor.page);
  };

  await at('computer', 'makes mistakes');
  await at('ladder', 'Your next opponent', 'ladder');
  await visitor.open(`game/${await againstComputer(me, { variant: 'super', level: 'ladder-1', moves: '4,4 3,4' })}`);
  await visitor.press('Hint');
  await at('hint', 'Hint: try');

  await visitor.open('');
  await visitor.press('Play online');
  await skipTheWait(visitor);
  await visitor.press('Play the computer meanwhile');
  await visitor.sees('Still looking');
  for (const sender of [bot, rival]) await sender.ok('challenge.create', { variant: 'super', to: me.user.name });
  await at('notices', '2 challenges');
  await visitor.openChallenges();
  await at('challenges', 'wants to play');
  await visitor.answer('Later');
  await visitor.press('Stop looking');
  await me.ok('block.add', { name: rival.user.name });
  await at('blocked', 'Unblock', 'account');
  await me.ok('block.remove', { name: rival.user.name });

  await at('challenge', 'Send the challenge', `new?to=${bot.user.name}`);
  await visitor.press('Send the challenge');
  await at('challenge-sent', 'Waiting for');
  await at('review', 'This move lost the game', `review/${await beat(bot, me)}`);
  await botOf(me, site, 'Tic Tac Tornado');
  await at('own-profile', 'New token', `players/${me.user.name}`);
  await visitor.fill({ 'Name of a new bot': 'Crosspatch' });
  await visitor.press('Create bot');
  await at('bot-token', 'shown only once');
}
