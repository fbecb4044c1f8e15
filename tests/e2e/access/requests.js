// Every request: its type, what it is aimed at, who gets what, and its fields or a way to make them.
// The rules are those of docs/bots/protocol.md. Rows run in this order, and the last ones use up their senders.

import { SOLVED_TACTIC, wonOnADevice, X_WINS } from '../../support/client.js';
import { NOWHERE } from '../../support/push.js';
import { TEACHING } from './classes.js';
import { ADMIN, ANYONE, all, browsing, HIDDEN, HOST, PEOPLE, PLAYERS, PUBLIC, SIGNED_IN, signedIn } from './rules.js';
import { INVITATION, LONG_CLOCK, passwordOf } from './scene.js';
import { COMPETING } from './tournaments.js';

const variant = 'classic';
const OWNER = { name: 'Olga' };
const SAM = { name: 'Sam' };

const firstMove = async (game) => ({ ...(await game), ply: 0, move: X_WINS[0] });
const aGuest = async (s) => ({ name: (await s.newGuest()).user.name });
const aBot = async (s) => ({ name: (await s.newBot()).name });
const newcomer = (s, code) => ({ name: `Newcomer ${s.next()}`, password: passwordOf('a newcomer'), code });
const recovery = (name, { recovery_code }) => ({ name, recovery_code, new_password: passwordOf(name) });

async function drawOffered(s) {
  const game = await s.online(2);
  await s.cast.owner.ok('game.draw', game);
  return game;
}

async function takeBackAsked(s) {
  const game = { ...(await s.online(2)), ply: 2 };
  await s.cast.owner.ok('game.ask_take_back', game);
  return game;
}

async function paused(s) {
  const game = await s.atDevice({ time: LONG_CLOCK });
  await s.cast.owner.ok('game.move', await firstMove(game));
  await s.cast.owner.ok('game.pause', game);
  return game;
}

/** Each recovery gives the code for the next. */
function samsRecovery(s) {
  const answers = s.answers.filter(({ user, recovery_code }) => recovery_code && user?.name === 'Sam');
  return recovery('Sam', answers.at(-1) ?? s.sam);
}

const PLAYING = [
  ['game.move', "on the owner's turn", { ...HOST, rival: 'not_your_turn' }, (s) => firstMove(s.online())],
  ['game.move', "again, after the owner's", { ...HOST, rival: 'stale_ply' }, (s) => firstMove(s.running)],
  ['game.move', "at the owner's device", HOST, (s) => firstMove(s.atDevice())],
  ['game.resign', 'online', PLAYERS, (s) => s.online(2)],
  ['game.resign', "at the owner's device", HOST, (s) => s.atDevice()],
  ['game.abort', 'online', PLAYERS, (s) => s.online()],
  ['game.draw', 'that the owner has offered', PLAYERS, drawOffered],
  ['game.decline', "the owner's offer", PLAYERS, drawOffered],
  ['game.ask_take_back', 'online', PLAYERS, async (s) => ({ ...(await s.online(2)), ply: 2 })],
  ['game.accept_take_back', "at the owner's request", { ...PLAYERS, owner: 'forbidden' }, takeBackAsked],
  ['game.rematch', 'online', PLAYERS, (s) => s.online(X_WINS.length)],
  ['game.emote', 'online', PLAYERS, (s) => ({ ...s.running, emote: 'good_luck' })],
  ['game.name', 'online', PLAYERS, async (s) => ({ ...(await s.online()), name: 'Friday' })],
  ['game.pause', "at the owner's device", HOST, (s) => s.atDevice({ time: LONG_CLOCK })],
  ['game.resume', "at the owner's device", HOST, paused],
  ['game.discard', "at the owner's device", PLAYERS, (s) => s.atDevice()],
  ['game.hint', 'against the computer', HOST, (s) => s.againstComputer()],
  ['game.take_back', 'against the computer', HOST, (s) => s.againstComputer()],
  ...['game.pause', 'game.discard', 'game.abort', 'game.claim', 'game.hint', 'game.take_back'].map((type) => [
    type,
    'in a rated game under way',
    signedIn('not_a_player', { owner: 'forbidden', rival: 'forbidden' }),
    (s) => s.running,
  ]),
];

const LOOKING = [
  ...['game.get', 'game.watch', 'game.replay', 'game.series'].flatMap((type) => [
    [type, "of the owner's running game", PUBLIC, (s) => s.running],
    [type, "of the owner's daily attempt", HIDDEN, (s) => s.daily],
    [type, "of the guest's game", { rest: 'ok', private: { out: 'not_signed_in' } }, (s) => s.guests],
  ]),
  ['game.review', 'of a finished game', PUBLIC, (s) => s.finished],
  ['game.review', 'of a running game', browsing('game_not_over'), (s) => s.running],
  ['game.review', "of the owner's daily attempt", browsing('forbidden'), (s) => s.daily],
  ['game.unwatch', '', ANYONE, (s) => s.finished],
  ['game.look', '', ANYONE, (s) => s.finished],
  ['game.live', '', PUBLIC],
  ['game.list', '', SIGNED_IN],
  ['lobby.watch', '', PUBLIC],
  ['challenge.offers', '', PUBLIC],
  ['leaderboard.get', 'points', PUBLIC, { board: 'points' }],
  ['leaderboard.get', 'ratings around the owner', PUBLIC, { board: 'rating', variant, around: 'Olga' }],
  ['leaderboard.get', 'daily', PUBLIC, { board: 'daily' }],
  ['user.get', 'of oneself', SIGNED_IN],
  ['user.get', 'of the owner', PUBLIC, OWNER],
  ['user.get', 'of nobody', browsing('not_found'), { name: 'Nobody' }],
  ['user.get', 'of oneself against the owner', { ...SIGNED_IN, private: PUBLIC.private }, { versus: 'Olga' }],
  ['user.games', 'of oneself', SIGNED_IN],
  ['user.games', 'of the owner', PUBLIC, OWNER],
  ['user.games', "of the owner's puzzles", PUBLIC, { ...OWNER, puzzles: true }],
  ['user.rating_history', 'of the owner', PUBLIC, { ...OWNER, variant }],
  ['achievement.list', '', ANYONE],
  ['ladder.get', '', ANYONE],
  ['variant.list', '', ANYONE],
  ['ping', '', ANYONE],
];

/** Aimed at the owner's name, which a private server keeps from its guests. */
const BY_NAME = { ...signedIn('ok', { owner: 'forbidden' }), private: { guest: 'forbidden' } };

const MEETING = [
  ['queue.join', 'unrated', SIGNED_IN, (s) => ({ variant, time: { initial_s: s.next(), increment_s: 0 } })],
  [
    'queue.join',
    'rated',
    signedIn('ok', { guest: 'forbidden' }),
    (s) => ({ variant, rated: true, time: { initial_s: s.next(), increment_s: 0 } }),
  ],
  ['queue.leave', '', SIGNED_IN],
  ['challenge.create', 'to the owner', BY_NAME, { variant, to: 'Olga' }],
  ['challenge.create', 'rated', signedIn('ok', { guest: 'forbidden' }), { variant, rated: true }],
  ['challenge.list', '', SIGNED_IN],
  ['challenge.get', "with the owner's code", ANYONE, (s) => s.open],
  ['challenge.accept', "the owner's open one", signedIn('ok', { owner: 'forbidden' }), (s) => s.challenge()],
  ['challenge.accept', "the owner's rated one", { ...PEOPLE, owner: 'forbidden' }, (s) => s.challenge({ rated: true })],
  ['challenge.accept', 'one to the rival', signedIn('forbidden', { rival: 'ok' }), (s) => s.challenge({ to: 'Rita' })],
  ['challenge.accept', "the banned player's", signedIn('not_found'), (s) => s.bannedChallenge],
  ['challenge.decline', 'one to the rival', signedIn('not_found', { rival: 'ok' }), (s) => s.challenge({ to: 'Rita' })],
  ['challenge.decline', "the owner's open one", signedIn('not_found'), (s) => s.open],
  ['challenge.cancel', 'one to the rival', signedIn('not_found', { owner: 'ok' }), (s) => s.challenge({ to: 'Rita' })],
  ['game.create', 'with a typed name', SIGNED_IN, { variant, x: {}, o: { name: 'Olga' } }],
  ['game.create', 'a puzzle', SIGNED_IN, { variant: 'missile', daily: true }],
  [
    'game.create',
    "with the banned player's token",
    signedIn('bad_credentials'),
    (s) => ({ variant, x: {}, o: { token: s.cast.banned.token } }),
  ],
  ['game.upload', "of the owner's game", signedIn('forbidden', { owner: 'ok' }), (s) => wonOnADevice(s.cast.owner)],
  [
    'game.upload',
    "with the banned player's token",
    signedIn('forbidden', { owner: 'bad_credentials' }),
    (s) => ({ ...wonOnADevice(s.cast.owner, 1), o: { token: s.cast.banned.token } }),
  ],
  [
    'tactics.add',
    "of the owner's tries",
    signedIn('forbidden', { owner: 'ok' }),
    (s) => ({ owner: s.cast.owner.account_key, tries: [SOLVED_TACTIC] }),
  ],
  ['tactics.list', '', SIGNED_IN, { variant: 'drop' }],
  ['friend.add', 'the owner', { ...BY_NAME, bot: 'forbidden' }, OWNER],
  ['friend.list', '', SIGNED_IN],
  ['friend.remove', 'the owner', { ...SIGNED_IN, private: BY_NAME.private }, OWNER],
  ['leaderboard.get', 'of friends', { ...SIGNED_IN, private: PUBLIC.private }, { board: 'points', friends: true }],
  ['push.key', '', ANYONE],
  ['push.renew', '', ANYONE, { ...NOWHERE.fields, old_endpoint: 'unknown', old_auth: 'unknown' }],
  ['push.subscribe', '', signedIn('ok', { bot: 'forbidden' }), { ...NOWHERE.fields, site: 'https://games.invalid' }],
  ['push.unsubscribe', '', SIGNED_IN],
  ['block.add', 'the owner', BY_NAME, OWNER],
  ['block.list', '', SIGNED_IN],
  ['block.remove', 'the owner', { ...SIGNED_IN, private: BY_NAME.private }, OWNER],
];

const OWNING = [
  ['account.export', '', SIGNED_IN, OWNER],
  ['settings.set', '', SIGNED_IN, { sound: false }],
  ['style.choose', '', SIGNED_IN, { slot: 'board' }],
  ['activity.report', '', SIGNED_IN, { what: 'open_guide' }],
  ['bot.create', '', PEOPLE, (s) => ({ name: `Bot ${s.next()}` })],
  ['bot.list', '', SIGNED_IN],
  ['account.name_seen', '', SIGNED_IN, { name: 'Ada' }],
  ['bot.replace_token', "of the owner's bot", signedIn('not_found', { owner: 'ok' }), aBot],
  ['bot.replace_token', 'of a person', signedIn('not_found'), OWNER],
  ['bot.delete', "the owner's bot", signedIn('not_found', { owner: 'ok' }), aBot],
  ['bot.delete', 'a person', signedIn('not_found'), OWNER],
];

const RULING = [
  ['admin.claim', 'with the used code', { ...PEOPLE, rest: 'not_found' }, (s) => ({ code: s.setupCode })],
  ...['figures', 'players', 'running', 'games', 'log'].map((list) => [`admin.${list}`, '', ADMIN]),
  ['admin.rename', 'a bot', ADMIN, async (s) => ({ ...(await aBot(s)), new_name: 'Renamed' })],
  ['admin.ban', 'a guest', ADMIN, async (s) => ({ ...(await aGuest(s)), banned: true })],
  ['admin.ban', 'the admin', signedIn('forbidden'), { name: 'Ada', banned: true }],
  ['admin.ban', 'lifted from a bot', ADMIN, async (s) => ({ ...(await aBot(s)), banned: false })],
  ['admin.delete', 'a guest', ADMIN, aGuest],
  ['admin.delete', 'the admin', signedIn('forbidden'), { name: 'Ada' }],
  ['admin.promote', 'a person', ADMIN, { name: 'Hermit', admin: true }],
  ['admin.promote', 'the banned player', signedIn('forbidden'), { name: 'Ben', admin: true }],
  ['admin.promote', 'taken from the admin', signedIn('forbidden'), { name: 'Ada', admin: false }],
  ['admin.reset_password', 'of a person', ADMIN, { name: 'Hermit' }],
  ['admin.clear_mark', 'of the owner', ADMIN, OWNER],
  ['admin.end_game', 'of the owner', ADMIN, (s) => s.online(2)],
  ['admin.settings', '', ADMIN],
  ['admin.configure', 'the name', ADMIN, { name: 'Club' }],
  ['admin.backup', '', ADMIN, { password: passwordOf('Ada') }],
  ['admin.backup_state', 'of no backup', signedIn('forbidden', { admin: 'not_found' }), { ticket: 'unknown' }],
  ['admin.announce', '', ADMIN, { in_s: 60 }],
  ['admin.import', '', ADMIN, { players: [{ name: 'Pupil' }] }],
];

const SIGNING_IN = [
  ['auth.link', '', signedIn('forbidden', { guest: 'ok' })],
  ['auth.guest', '', ANYONE],
  ['auth.claim', "a guest's link", ANYONE, async (s) => ({ code: (await (await s.newGuest()).ok('auth.link')).code })],
  ['auth.claim', "a banned guest's link", all('bad_credentials'), (s) => s.bannedLink],
  ['auth.resume', 'with a live token', ANYONE, (s) => ({ token: s.sam.token })],
  ['auth.resume', "with the banned player's token", all('bad_credentials'), (s) => ({ token: s.cast.banned.token })],
  ['auth.resume', "with their bot's token", all('bad_credentials'), (s) => ({ token: s.bannedBot.token })],
  ['auth.login', 'with the right password', ANYONE, { ...SAM, password: passwordOf('Sam') }],
  ['auth.login', "with someone else's password", all('bad_credentials'), { ...OWNER, password: passwordOf('Otto') }],
  ['auth.login', 'as the banned player', all('bad_credentials'), { name: 'Ben', password: passwordOf('Ben') }],
  ['auth.recover', 'with the right code', ANYONE, samsRecovery],
  ['auth.recover', "with someone else's code", all('bad_credentials'), (s) => recovery('Olga', s.cast.other)],
  ['auth.recover', 'as the banned player', all('bad_credentials'), (s) => recovery('Ben', s.cast.banned)],
  [
    'auth.register',
    'with the used setup code',
    { rest: 'ok', private: all('forbidden') },
    (s) => newcomer(s, s.setupCode),
  ],
  [
    'auth.register',
    "the banned player's name",
    all('name_taken'),
    (s) => ({ ...newcomer(s, INVITATION), name: 'ben' }),
  ],
  ['auth.logout', '', ANYONE],
];

const NOT_THEIR_PASSWORD = { ...PEOPLE, rest: 'bad_credentials', owner: 'ok' };
const password = passwordOf('Olga');

const LEAVING = [
  ['lobby.unwatch', '', ANYONE],
  ['account.new_recovery_code', "with the owner's password", NOT_THEIR_PASSWORD, { password }],
  ['mark.set', '', SIGNED_IN],
  ['account.change_password', "with the owner's password", NOT_THEIR_PASSWORD, { password, new_password: password }],
  ['account.delete', "with the owner's password", { ...NOT_THEIR_PASSWORD, guest: 'ok', bot: 'ok' }, { password }],
];

export const REQUESTS = [
  ...PLAYING,
  ...LOOKING,
  ...MEETING,
  ...COMPETING,
  ...OWNING,
  ...RULING,
  ...TEACHING,
  ...SIGNING_IN,
  ...LEAVING,
];
