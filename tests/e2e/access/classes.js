// The requests of classes. The owner teaches, and the rival has joined by code.

import { ADMIN, ANYONE, all, PEOPLE, SIGNED_IN, signedIn } from './rules.js';
import { ARENA } from './scene.js';

const TEACHER = signedIn('not_found', { owner: 'ok', rival: 'forbidden' });
const MEMBERS = signedIn('not_found', { owner: 'ok', rival: 'ok' });

/** A new class with one managed pupil. */
async function newClass(s) {
  const { admin, owner, rival } = s.cast;
  await admin.ok('admin.appoint', { name: 'Olga', teacher: true });
  const { class_id } = await owner.ok('class.create', { name: `Class ${s.next()}` });
  const code = (await owner.ok('class.edit', { class_id, joining: 'on' })).class.join_code;
  await rival.ok('class.join', { code });
  const [{ name, card }] = (await owner.ok('class.add', { class_id, pupils: [{ real_name: 'Maya' }] })).pupils;
  return { class_id, code, name, card };
}

/** Aims at a new class, with the further fields that `more` makes from it. */
const inClass =
  (more = () => ({})) =>
  async (s) => {
    const made = await newClass(s);
    return { class_id: made.class_id, ...(await more(made, s)) };
  };
const atPupil = (fields) => inClass(({ name }) => ({ name, ...fields }));
const atPupils = (fields) => inClass(({ name }) => ({ names: [name], ...fields }));

async function sharedWithAdmin({ class_id }, s) {
  await s.cast.owner.ok('class.add_teacher', { class_id, name: 'Ada' });
  return { name: 'Ada' };
}

async function withoutManagedPupil({ class_id, name }, s) {
  await s.cast.owner.ok('class.remove', { class_id, names: [name] });
}

async function untaught(s) {
  const appoint = (teacher) => s.cast.admin.ok('admin.appoint', { name: 'Sam', teacher });
  await appoint(true);
  const { class_id } = await s.sam.ok('class.create', { name: 'Club' });
  await appoint(false);
  return { class_id };
}

const ANY_TEACHER = signedIn('forbidden', { admin: 'ok', owner: 'ok' });
const A_LIST = { piece: 0, text: 'Name\nA Pupil' };

const sentList = (purpose) => async (s) => {
  for (const role of ['admin', 'owner']) await s.cast[role].ok('class.send_list', A_LIST);
  return { purpose };
};

/** Days away, so that no weekly tournament opens during the test. */
const every = { weekday: ((new Date().getUTCDay() + 2) % 7) + 1, hour: 12, minute: 0, time_zone: 'UTC' };
const inCup = inClass(async ({ class_id }, s) => ({
  code: (await s.cast.owner.ok('tournament.create', { ...ARENA, class_id })).code,
}));
const SEEN_BY_MEMBERS = { rest: 'not_found', owner: 'ok', rival: 'ok' };
const UNLESS_PRIVATE = { private: { out: 'not_signed_in', guest: 'forbidden' } };

export const TEACHING = [
  ['admin.appoint', 'the owner', ADMIN, { name: 'Olga', teacher: true }],
  ['admin.appoint', 'the banned player', signedIn('forbidden'), { name: 'Ben', teacher: true }],
  ['class.send_list', '', ANY_TEACHER, A_LIST],
  ['class.read_list', 'of pupils', ANY_TEACHER, sentList('pupils')],
  ['class.read_list', 'of players', ADMIN, sentList('players')],
  ['admin.classes', '', ADMIN],
  ['admin.hand_over', 'with no teacher', ADMIN, async (s) => ({ ...(await untaught(s)), name: 'Olga' })],
  ['admin.hand_over', "the owner's", signedIn('forbidden'), inClass(() => ({ name: 'Ada' }))],
  ['admin.delete_class', "the owner's", signedIn('forbidden'), inClass()],
  ['class.create', '', signedIn('forbidden', { admin: 'ok', owner: 'ok' }), (s) => ({ name: `Class ${s.next()}` })],
  ['class.list', '', SIGNED_IN],
  ['class.get', '', MEMBERS, inClass()],
  [
    'leaderboard.get',
    'of a class',
    { ...MEMBERS, private: { guest: 'forbidden' } },
    inClass(() => ({ board: 'points' })),
  ],
  ['class.progress', '', TEACHER, inClass()],
  ['class.edit', '', TEACHER, inClass(() => ({ archived: true }))],
  ['class.add', '', TEACHER, inClass(() => ({ pupils: [{ real_name: 'Jo' }] }))],
  ['class.add_teacher', '', TEACHER, inClass(() => ({ name: 'Ada' }))],
  ['class.remove_teacher', '', { ...TEACHER, admin: 'ok' }, inClass(sharedWithAdmin)],
  ['class.edit_pupil', '', TEACHER, atPupil({ sheltered: false })],
  ['class.release', '', TEACHER, atPupil()],
  ['class.new_cards', '', TEACHER, atPupils()],
  ['class.archive_pupil', '', TEACHER, atPupils({ archived: true })],
  ['class.move', '', TEACHER, inClass(async ({ name }, s) => ({ names: [name], to: (await newClass(s)).class_id }))],
  ['class.remove', '', TEACHER, atPupils()],
  ['class.tournaments', '', MEMBERS, inClass()],
  ['class.new_season', '', TEACHER, inClass()],
  ['class.set_weekly', '', TEACHER, inClass(() => ({ ...ARENA, every }))],
  ['class.stop_weekly', '', TEACHER, inClass()],
  ['tournament.create', 'for a class', TEACHER, inClass(() => ARENA)],
  ['tournament.get', "of a class's", SEEN_BY_MEMBERS, inCup],
  ...['games', 'export'].map((verb) => [
    `tournament.${verb}`,
    "of a class's",
    { ...SEEN_BY_MEMBERS, ...UNLESS_PRIVATE },
    inCup,
  ]),
  ['tournament.join', "a class's", MEMBERS, inCup],
  ['tournament.end', "a class's", TEACHER, inCup],
  ['class.leave', '', { ...MEMBERS, owner: 'forbidden' }, inClass()],
  ['class.peek', '', ANYONE, inClass(({ code }) => ({ code }))],
  ['class.join', '', PEOPLE, inClass(({ code }) => ({ code }))],
  ['auth.card', 'that nobody has', all('bad_credentials'), { card: 'BBBB-BBBB-BBBB' }],
  ['auth.card', 'of a pupil', ANYONE, async (s) => ({ card: (await newClass(s)).card })],
  ['class.unwatch', '', SIGNED_IN, { class_id: '1' }],
  ['class.watch', '', MEMBERS, inClass()],
  ['admin.delete_class', 'with no teacher', ADMIN, untaught],
  // Its pupils would go while a later row compares states.
  ['class.delete', '', TEACHER, inClass(withoutManagedPupil)],
];
