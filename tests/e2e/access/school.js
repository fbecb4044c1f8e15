// The rows for the roles of school-scene.js, in the form of requests.js and routes.js. The rules are those of
// docs/teachers/safety.md.

import { ADMIN, ANYONE, all, SIGNED_IN, signedIn } from './rules.js';
import { ARENA } from './scene.js';

const variant = 'classic';
const PUPIL = { name: 'Puffin' };

const inClass = (outcome) => ({ teacher: outcome, pupil: outcome, classmate: outcome });
const sheltered = (outcome) => ({ pupil: outcome, classmate: outcome, otherPupil: outcome });

const SEEN = { rest: 'not_found', admin: 'ok', ...inClass('ok') };
const MET = signedIn('not_found', { ...inClass('ok'), admin: 'forbidden', pupil: 'forbidden' });
const MEMBERS = signedIn('not_found', inClass('ok'));
const TEACHER = signedIn('not_found', { ...inClass('forbidden'), teacher: 'ok' });
const NOT_SHELTERED = signedIn('ok', sheltered('forbidden'));

const ofClass = (fields) => (s) => ({ class_id: s.class_id, ...fields });
const atNewPupil = (fields) => async (s) => ({ class_id: s.class_id, name: await s.newPupil(), ...fields });
const atNewPupils = (fields) => async (s) => ({ class_id: s.class_id, names: [await s.newPupil()], ...fields });

export const SCHOOL_ROUTES = [
  ...['', '/games', '/games.jsonl', '/tournaments', '/rating-history?variant=classic'].map((part) => [
    `/api/users/Puffin${part}`,
    SEEN,
  ]),
  ...['', '/replay', '/review', '.gif', '.png'].map((part) => [`/api/games/{finished}${part}`, SEEN]),
  ['/game/{running}', ANYONE],
  ['/review/{finished}', ANYONE],
  ['/join/{invitation}', all('preview')],
  ['/api/games', ANYONE],
  ['/api/users/Elena/games.jsonl', ANYONE],
  ['/api/leaderboard?board=points', ANYONE],
  ['/api/leaderboard?board=points&class_id={class_id}', MEMBERS],
  ['/api/admin/players.csv', ADMIN],
  ['/api/admin/games.csv', ADMIN],
  ['/metrics', ANYONE],
];

const LOOKING = [
  ...['get', 'watch', 'replay', 'series'].map((verb) => [`game.${verb}`, "of the pupil's", SEEN, (s) => s.running]),
  ['game.review', "of the pupil's", SEEN, (s) => s.finished],
  ...['get', 'games', 'tournaments'].map((verb) => [`user.${verb}`, 'of the pupil', SEEN, PUPIL]),
  ['user.rating_history', 'of the pupil', SEEN, { ...PUPIL, variant }],
  ['user.get', 'of the teacher against the pupil', SEEN, { name: 'Elena', versus: 'Puffin' }],
  ['user.games', 'of the teacher', ANYONE, { name: 'Elena' }],
  ...['game.live', 'lobby.watch', 'challenge.offers', 'tournament.list'].map((type) => [type, '', ANYONE]),
  ['leaderboard.get', 'points', ANYONE, { board: 'points' }],
  ['leaderboard.get', 'ratings', ANYONE, { board: 'rating', variant }],
  ['leaderboard.get', "by the pupil's name", ANYONE, { board: 'points', search: 'Puf' }],
  ['leaderboard.get', 'around the pupil', all('not_found'), { board: 'points', around: 'Puffin' }],
  ['account.export', '', SIGNED_IN],
  ...['players', 'running', 'games', 'classes', 'log'].map((list) => [`admin.${list}`, '', ADMIN]),
];

const MEETING = [
  ['challenge.create', 'to the pupil', MET, { variant, to: 'Puffin' }],
  ['challenge.create', 'to the other', { ...NOT_SHELTERED, other: 'forbidden' }, { variant, to: 'Otto' }],
  ['challenge.get', "the pupil's", { rest: 'forbidden', ...inClass('ok') }, (s) => ({ code: s.invitation })],
  ['challenge.get', "the other's", { rest: 'ok', ...sheltered('forbidden') }, (s) => s.challengeBy('other')],
  ['challenge.accept', "the pupil's", { ...MET, rest: 'forbidden' }, (s) => s.challengeBy('pupil')],
  ['challenge.accept', "the other's", { ...NOT_SHELTERED, other: 'forbidden' }, (s) => s.challengeBy('other')],
  [
    'game.create',
    "with the pupil's token",
    signedIn('forbidden', inClass('ok')),
    (s) => ({ variant, x: {}, o: { token: s.cast.pupil.token } }),
  ],
  ['friend.add', 'the pupil', MET, PUPIL],
  ['friend.add', 'the other', { ...NOT_SHELTERED, other: 'forbidden' }, { name: 'Otto' }],
  ['friend.list', '', SIGNED_IN],
  ['block.add', 'the pupil', { ...MET, admin: 'ok' }, PUPIL],
  ['block.remove', 'the pupil', { ...SEEN, out: 'not_signed_in' }, PUPIL],
  ['tournament.join', 'a public one', NOT_SHELTERED, (s) => s.publicCup],
  ['tournament.create', '', NOT_SHELTERED, ARENA],
  ['bot.create', '', { ...NOT_SHELTERED, guest: 'forbidden' }, (s) => ({ name: `Bot ${s.next()}` })],
];

const TEACHING = [
  ['class.list', '', SIGNED_IN],
  ['class.get', '', MEMBERS, ofClass()],
  ['class.watch', '', MEMBERS, ofClass()],
  ['leaderboard.get', 'of the class', MEMBERS, ofClass({ board: 'points' })],
  ['class.progress', '', TEACHER, ofClass()],
  ['class.tournaments', '', MEMBERS, ofClass()],
  ['tournament.get', "the class's", { rest: 'not_found', ...inClass('ok') }, (s) => s.classCup],
  ['tournament.join', "the class's", MEMBERS, (s) => s.classCup],
  ['class.edit', '', TEACHER, ofClass({ name: '6A' })],
  ['class.add', '', TEACHER, ofClass({ pupils: [{ real_name: 'Jo' }] })],
  ['class.edit_pupil', '', TEACHER, atNewPupil({ sheltered: false })],
  ['class.release', '', TEACHER, atNewPupil()],
  ['class.new_cards', '', TEACHER, atNewPupils()],
  ['class.archive_pupil', '', TEACHER, atNewPupils({ archived: true })],
  ['class.remove', '', TEACHER, atNewPupils()],
  ['class.leave', '', signedIn('not_found', inClass('forbidden')), ofClass()],
  ['class.delete', '', TEACHER, ofClass()],
];

export const SCHOOL_REQUESTS = [...LOOKING, ...MEETING, ...TEACHING];
