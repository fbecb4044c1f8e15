import { PASSWORD, play as playByClients, seat } from '../../support/client.js';
import { beat, draw, RATED } from './history.js';
import { FACE } from './marks.js';
import { againstComputer, botOf } from './opponents.js';
import { fakeClock, holdUnlocks, skipTheWait } from './probes.js';
import { startPuzzle } from './puzzles.js';
import { cells, play, X_WINS } from './visitor.js';

/** Takes two visitors through every screen, and awaits `stop(name, page)` at each. */
export async function tour(site, stop) {
  const [host, friend] = await Promise.all([site.visitor(), site.visitor()]);
  const at = async (name, visitor, text) => {
    await visitor.sees(text);
    await stop(name, visitor.page);
  };

  await at('home', host, 'Nobody is waiting');
  await host.visit('learn');
  await at('learn', host, 'The ladder');
  await host.visit('compete');
  await at('compete', host, 'Leaderboard');
  await host.visit('me');
  await at('me-signed-out', host, 'You can play without an account');
  await host.visit('recover');
  await at('recover', host, 'Forgot your password?');
  await host.visit('signup');
  await host.fill({ Name: 'Maximiliana Featherstone', Password: 'short' });
  await host.press('Sign up');
  await host.page.getByRole('alert').waitFor();
  await at('sign-up', host, 'Pick a name');
  await host.fill({ Password: 'long enough' });
  await host.press('Sign up');
  await at('recovery-code', host, 'Save your recovery code');
  await host.visit('account');
  await at('account', host, 'Change your password');
  await host.visit('account/code');
  await at('new-recovery-code', host, 'You are signed in as');

  await friend.press('Play online');
  await host.visit('');
  await host.setUp('A friend', { grid: [6, 6, 4, 1], time: 'Clock' });
  await at('set-up', host, 'wins by force');
  await host.visit('');
  const link = await host.invite();
  await at('invitation-sent', host, 'Send this link');
  await host.visit('');
  await host.link('Join').waitFor();
  await at('home-busy', host, 'Your games');
  await at('queue', friend, 'Get an invitation link');
  await friend.visit('watch');
  await at('watch-empty', friend, 'No public games');
  await friend.visit('days');
  await at('days', friend, 'There is no open offer');
  await friend.visit('signin');
  await at('sign-in', friend, 'leaves the games');
  await friend.visit('account');
  await friend.press('Get a one-time link');
  await friend.sees('Keep it to yourself');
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

  await host.visit('');
  await friend.page.goto(await host.invite({ game: 'Super', time: 'Clock' }));
  await friend.press('Join');
  await play([host, friend], '4,4 3,4 1,4 4,3 4,1 5,4 7,4 3,3');
  await at('super', host, 'Play in the top left board');
  await host.press('Earlier moves');
  await at('looking-back', host, 'Looking back');
  await host.press('Back to the game');
  await host.press('Resign');
  await at('question', host, 'will lose this game');
  await host.answer('Resign');
  await host.link('New game').click();
  await host.playHere({ grid: [20, 20, 5, 1] });
  await play([host], '9,9 10,10 9,10');
  await site.crash();
  await at('offline', host, 'Offline');
  await friend.visit('');
  await at('home-cut-off', friend, 'Needs the server');
  await friend.visit('watch');
  await at('out-of-reach', friend, 'The server is out of reach');
}

/** The same for the screens about ranks, profiles, achievements and one's own data. */
export async function standingTour(site, stop) {
  const [me, rival, ...others] = await site.people('Maximiliana Featherstone', 'ليلى', 'さくら', 'अनन्या', 'Даша');
  const visitor = await site.visitor({ as: me, at: 'leaderboard', prepare: holdUnlocks });
  const at = async (name, text, path) => {
    if (path) await visitor.visit(path);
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
  await visitor.visit('players/ليلى');
  await visitor.link('vs').first().waitFor();
  await at('profile', 'Highest');
  await at('no-profile', 'Nobody here is called', 'players/Nobody');
  await at('achievements', 'of 29 unlocked', 'achievements');
  await at('rewards', 'In use', 'rewards');
  for (const other of [rival, ...others]) await other.ok('friend.add', { name: me.user.name });
  for (const { user } of [rival, others[0]]) await me.ok('friend.add', { name: user.name });
  await at('friends', 'Leaderboard of friends', 'friends');
  await at('delete-account', 'What stays', 'account/delete');
}

/** The same for the computer, reviews, bots and challenges by name. */
export async function opponentsTour(site, stop) {
  const [me, rival] = await site.people('Maximiliana Featherstone', 'Bartholomew Cumberbatch');
  const bot = await botOf(rival, site, 'Deep Nought the Second');
  const visitor = await site.visitor({ as: me, at: 'computer', prepare: fakeClock });
  const at = async (name, text, path) => {
    if (path) await visitor.visit(path);
    await visitor.sees(text);
    await stop(name, visitor.page);
  };

  await at('computer', 'makes mistakes');
  await at('ladder', 'Your next opponent', 'ladder');
  await visitor.open(`game/${await againstComputer(me, { variant: 'super', level: 'ladder-1', moves: '4,4 3,4' })}`);
  await visitor.press('Hint');
  await at('hint', 'Hint: try');

  await visitor.open(`game/${await againstComputer(me, { variant: 'drop', moves: '5,3 4,3 5,4 5,2' })}`);
  await visitor.press('Hint');
  await at('drop', 'Hint: try column');
  await visitor.open(`game/${await againstComputer(me, { variant: 'connect6', moves: '9,9 8,8 8,9' })}`);
  await at('connect6', '2 marks left this turn');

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
  await visitor.open('account');
  await at('blocked', 'Unblock');
  await me.ok('block.remove', { name: rival.user.name });

  await at('challenge', 'Send the challenge', `new?to=${bot.user.name}`);
  await visitor.press('Send the challenge');
  await at('challenge-sent', 'Waiting for');
  await at('review', 'This move lost the game', `review/${await beat(bot, me)}`);
  await at('analysis', 'it is a draw', 'analysis?game=classic&moves=b2+a1+(b1+a1)+c3');
  await botOf(me, site, 'Tic Tac Tornado');
  await at('own-profile', 'New token', `players/${me.user.name}`);
  await visitor.fill({ 'Name of a new bot': 'Crosspatch' });
  await visitor.press('Create bot');
  await at('bot-token', 'shown only once');
  await at('bots', 'Not running', 'bots');
}

/** The same for matches, saved games, replays, watching, settings, marks and the guide. */
export async function extrasTour(site, stop) {
  const [me, rival, ada, bo] = await site.people('Maximiliana Featherstone', 'Bartholomew Cumberbatch', 'Ada', 'Bo');
  const visitor = await site.visitor({ as: me, at: 'settings', prepare: fakeClock });
  const at = async (name, text, path) => {
    if (path) await visitor.visit(path);
    await visitor.sees(text);
    await stop(name, visitor.page);
  };
  const timed = { ...RATED, time: { initial_s: 600, increment_s: 0 } };
  const opening = cells('4,4 3,4 1,4 4,3 4,1 5,4 7,4 3,3');

  await at('settings', 'Tap a star');
  await at('carry', 'Bring your games here', 'carry#code');
  await at('guide', 'Start here', 'guide');
  await visitor.link('Super').click();
  await at('lesson', 'Nine small boards');
  await visitor.move(3, 5);
  await at('lesson-done', 'top right board!');
  await me.ok('mark.set', { mark: FACE });
  await at('mark', 'This is your mark now', 'mark');

  await visitor.visit('new?here=yes');
  await visitor.pick('Classic');
  await visitor.press('Sign in to play O');
  await at('seat-sign-in', 'Remember me here');
  await visitor.answer('Close');
  await visitor.signInFor('O', rival.user.name, PASSWORD, { remembered: true });
  await at('seats', 'Players remembered');
  await visitor.press('Start the game');
  await play([visitor], X_WINS);
  await at('round', 'End match');
  await visitor.press('Share');
  await at('share', 'Save GIF');
  await visitor.answer('Close');
  await visitor.link('End match').click();
  await at('match', 'wins the match');
  await at('replays', 'Recent games', 'replays');

  await playByClients([ada, bo], await seat(ada, bo, { ...timed, variant: 'gomoku' }), cells('7,7 7,8 8,8 6,6'));
  const game_id = await seat(me, rival, { ...timed, variant: 'super' });
  await playByClients([me, rival], game_id, opening);
  await visitor.visit('watch');
  await visitor.sees('the best players first');
  await at('watch', 'Your game is on');
  await me.ok('game.name', { game_id, name: 'The big one' });
  await againstComputer(me);
  await startPuzzle(me);
  await at('saved', 'The big one', 'saved');
  await visitor.link('The big one').click();
  await visitor.press('Say something');
  await at('emotes', 'Show what others say');
  await visitor.answer('Close');
  await rival.ok('game.emote', { game_id, emote: 'well_played' });
  await at('emote', 'Well played!');
  await me.ok('game.resign', { game_id });
  await visitor.sees('You resigned');
  await visitor.visit(`game/${await againstComputer(me)}`);
  await visitor.sees('Your turn');
  await visitor.goHome();
  await at('leaving', 'Name it');
}
