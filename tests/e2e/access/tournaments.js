// The rows of requests.js for tournaments, by docs/players/tournaments.md.
// The owner organises, and the rival takes part.

import { ADMIN, ANYONE, browsing, PUBLIC, SIGNED_IN, signedIn } from './rules.js';
import { ARENA } from './scene.js';

const OWNER = { name: 'Olga' };
const OF_THE_GUEST = { rest: 'ok', private: { out: 'not_signed_in' } };
const ORGANISER = signedIn('forbidden', { owner: 'ok', admin: 'ok' });
const cup = (s) => ({ code: s.cup });
const league = (s) => ({ code: s.league });

async function withoutTheRival(s) {
  const tournament = await s.tournament();
  await s.cast.owner.ok('tournament.remove', { ...tournament, name: 'Rita' });
  return tournament;
}

async function blockingTheOther(s) {
  await s.cast.owner.ok('block.add', { name: 'Otto' });
  return s.tournament();
}

async function unblocked(s) {
  await s.cast.owner.ok('block.remove', { name: 'Otto' });
  return s.tournament();
}

const KNOCKOUT = { ...ARENA, format: 'knockout', minutes: null, starts_in_s: 86_400 };

/** It has begun, before its set time, with the owner and the rival. */
async function drawnKnockout(s) {
  const { owner } = s.cast;
  const knockout = await s.tournamentOf(KNOCKOUT);
  for (const verb of ['join', 'start']) await owner.ok(`tournament.${verb}`, knockout);
  return knockout;
}

export const COMPETING = [
  ['game.get', "of the owner's running tournament", PUBLIC, (s) => s.leagueGame],
  [
    'game.abort',
    'in a tournament',
    signedIn('not_a_player', { owner: 'forbidden', rival: 'forbidden' }),
    (s) => s.leagueGame,
  ],
  ['tournament.list', 'of the unfinished', PUBLIC],
  ['tournament.list', 'of all unfinished', browsing('forbidden', { admin: 'ok' }), { all: true }],
  ...['get', 'games', 'export', 'watch'].map((verb) => [`tournament.${verb}`, 'while it runs', PUBLIC, league]),
  ['tournament.unwatch', 'while it runs', ANYONE, league],
  ...['get', 'games'].map((verb) => [`tournament.${verb}`, "of the guest's", OF_THE_GUEST, (s) => s.guestsCup]),
  ['tournament.export', "of the guest's, with others' games", PUBLIC, (s) => s.guestsCup],
  ['tournament.get', 'of a public one', PUBLIC, (s) => s.publicCup],
  ['tournament.join', 'a public one for bots', signedIn('forbidden', { bot: 'ok' }), (s) => s.publicCup],
  ['tournament.join', 'for people', signedIn('ok', { bot: 'forbidden' }), (s) => s.peoplesCup],
  ['tournament.join', 'from which the rival is removed', signedIn('ok', { rival: 'forbidden' }), withoutTheRival],
  ['tournament.join', 'of one who blocks the other', signedIn('ok', { other: 'forbidden' }), blockingTheOther],
  ['tournament.end', 'after the end', ORGANISER, cup],
  ['game.get', "of the owner's tournament", PUBLIC, (s) => s.cupGame],
  ['user.tournaments', 'of the owner', PUBLIC, OWNER],
  ['tournament.list', 'of the finished', PUBLIC, { over: true }],
  ['tournament.list', 'of all', browsing('forbidden', { admin: 'ok' }), { over: true, all: true }],
  ...['get', 'watch', 'games', 'export'].map((verb) => [`tournament.${verb}`, 'with the code', PUBLIC, cup]),
  ['tournament.unwatch', '', ANYONE, cup],
  ['tournament.mine', '', SIGNED_IN],
  ['tournament.create', '', SIGNED_IN, ARENA],
  ['tournament.create', 'a knockout at a set time', SIGNED_IN, KNOCKOUT],
  ['tournament.join', 'a knockout that has begun', signedIn('forbidden', { owner: 'ok', rival: 'ok' }), drawnKnockout],
  ['tournament.join', 'with the code', SIGNED_IN, unblocked],
  ['tournament.join', 'after the end', signedIn('forbidden'), cup],
  ['tournament.leave', '', SIGNED_IN, (s) => s.tournament()],
  ['tournament.start', "the owner's", ORGANISER, (s) => s.tournament()],
  ['tournament.pause', "the owner's", ORGANISER, (s) => s.tournament('start')],
  ['tournament.resume', "the owner's", ORGANISER, (s) => s.tournament('start', 'pause')],
  ['tournament.remove', 'the rival', ORGANISER, async (s) => ({ ...(await s.tournament()), name: 'Rita' })],
  ['tournament.end', "the owner's", ORGANISER, (s) => s.tournament()],
  ['admin.rename_tournament', "the owner's", ADMIN, (s) => ({ ...cup(s), new_name: 'Trophy' })],
];
