// What the browser is told of a class list. class-lists.test.js has the reading that it shares with `import`.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Client, PASSWORD } from '../support/client.js';
import { Server } from '../support/server.js';

const TWO = 'Zoë Ruiz | Cy Young';
const MARKS = { pupil: '', doubtful: '?', left_out: '-', unusable: '!' };

async function startWithAdmin(t) {
  const server = await Server.startFor(t);
  const code = await server.setupCode();
  return [await Client.signedIn(server, 'auth.register', { name: 'Ms Okafor', password: PASSWORD, code }), server];
}

/** The list has / for its line ends. `columns` is such as 'surname given_name'. */
async function read(client, list, { columns, ...choices } = {}) {
  const pieces = list.replaceAll(' / ', '\n').match(/.{1,7000}/gs);
  for (const [piece, text] of pieces.entries()) await client.ok('class.send_list', { piece, text });
  const chosen = columns?.split(' ').map((use, index) => ({ index, use }));
  const reply = await client.ask('class.read_list', { purpose: 'pupils', columns: chosen, ...choices });
  // Without its phrase, a reason would stay in English.
  for (const { reason, reason_phrase, reason_phrases } of [reply, ...(reply.rows ?? [])]) {
    assert.equal(Boolean(reason_phrase ?? reason_phrases), Boolean(reason), list.slice(0, 200));
  }
  return reply;
}

/** The question, or each row as its mark, its name, (its given name), @its class and =its player name. */
function summary({ message, question, rows }) {
  const part = (start, text, end = '') => (text ? start + text + end : '');
  const shown = (row) =>
    MARKS[row.verdict] +
    row.name +
    part(' (', row.given_name, ')') +
    part(' @', row.class) +
    part(' =', row.player_name);
  return message ?? question ?? rows.map(shown).join(' | ');
}

const PARTS = 'Zoë Ruiz (Zoë) | Cy Young (Cy)';

/** A list, what it gives, and then any choices with what it gives after each. */
const LISTS = [
  // As people type and paste
  ['Zoë Ruiz / Cy Young / ', TWO],
  ['Ruiz, Zoë / Young, Cy', PARTS],
  ['1. Ruiz, Zoë / 2. Young, Cy', PARTS],
  ['1 Zoë Ruiz / 2 Cy Young', TWO],
  ['1.Zoë Ruiz / 2.Cy Young', TWO],
  ['1.\tZoë Ruiz / 2.\tCy Young', TWO],
  ['• Zoë Ruiz / * Cy Young', TWO],
  ['张三、李四，王五', '张三 | 李四 | 王五'],
  ['Zoë Ruiz, Cy Young, Al Ek,', `${TWO} | Al Ek`],
  ['Zoë Ruiz; Cy Young', 'across', { across: true }, TWO],
  ['First name,Last name,Class', 'across'],
  ['Ruiz, Zoë', 'across', { across: false }, 'Zoë Ruiz (Zoë)'],
  ['Zoë\tRuiz\tRobins', 'across', { across: false }, 'columns', { columns: 'given_name surname' }, 'Zoë Ruiz (Zoë)'],
  ['Zoë\tRuiz / Cy\tYoung', 'heading', { header_line: 0 }, 'columns', { columns: 'given_name surname' }, PARTS],
  ['Zoë Ruiz, Al Ek / Cy Young, Jo Fry', 'heading', { header_line: 0 }, 'columns'],
  ['Zoë, Robins / Cy, Robins', 'heading', { header_line: 0 }, 'columns'],
  ['Zoë,zoe@a.example / Cy,cy@a.example', 'Zoë | Cy'],
  ['Class 5B / Ruiz, Zoë / Young, Cy', 'heading', { header_line: 1 }, PARTS],
  ['Disgybl,Oed / Zoë,9 / Cy,10', 'heading', { header_line: 1 }, 'Zoë | Cy'],
  // The real name
  ['Username,First name,Last name / zruiz,Zoë,Ruiz', 'Zoë Ruiz (Zoë)'],
  ['Username,Password / zruiz,plum-kettle', 'columns', { columns: 'full_name password' }, 'zruiz'],
  ['First name,Last name,Known as / Cyrus,Young,Cy Young', 'Cy Young (Cy)'],
  ['First name,Cyfenw / Zoë,Ruiz / Cy,Young', 'columns', { columns: 'given_name surname' }, PARTS],
  [
    'Achternaam,Tussenvoegsel,Roepnaam / Berg,van der,Fleur',
    'Fleur van der Berg (Fleur)',
    { columns: 'surname surname given_name' },
    'Fleur van der Berg (Fleur)',
    { columns: 'ignore ignore given_name' },
    'Fleur (Fleur)',
  ],
  ['Name,Name / Zoë Ruiz,Al Ek', 'columns', { columns: 'full_name full_name' }, 'columns'],
  ['Name / Dick Cockburn / Dick Cockburn / <b>Al</b>', 'Dick Cockburn | Dick Cockburn | <b>Al</b>'],
  ['Name,Player name / Zoë Ruiz,zed / Cy Young,Ms Okafor / Al Ek,zed', 'Zoë Ruiz =zed | Cy Young | Al Ek'],
  ['First name,Last name / ,Ruiz / ,Young', 'columns', { columns: 'ignore surname' }, 'Ruiz | Young'],
  // Classes
  ['Name,Year group,Class / Zoë Ruiz,5,5. A / Cy Young,5,5. B', 'Zoë Ruiz @5. A | Cy Young @5. B'],
  ['Name,Class / Zoë Ruiz,5B / Cy Young,5B', TWO, { purpose: 'classes' }, 'Zoë Ruiz @5B | Cy Young @5B'],
  [
    'Name,House / Zoë,Oak / Cy,',
    'Zoë | Cy',
    { purpose: 'classes' },
    'columns',
    { columns: 'full_name class' },
    'Zoë @Oak | !Cy',
  ],
  // Rows that are no pupils
  ['Name / Zoë Ruiz / Cy Young / ```', 'Zoë Ruiz | Cy Young | !```'],
  ['Hill School / Name / Mrs Fry / Zoë Ruiz / Cy Young / Total', `-Hill School | ?Mrs Fry | ${TWO} | -Total`],
  ['Name,Role / Jo Fry,Teacher / Zoë Ruiz,Student / ,Student', '-Jo Fry | Zoë Ruiz | !'],
  [`Name / Zoë / ${'a'.repeat(101)}`, `Zoë | !${'a'.repeat(32)}...`],
  ['Name / "Zoë / Cy', 'Line 2: A quote (") opens here and never closes.'],
];

test('a list gives real names or a question, and never speaks of a flag', async (t) => {
  const [admin] = await startWithAdmin(t);
  for (const [list, ...steps] of LISTS) {
    const choices = {};
    for (const step of steps) {
      if (typeof step !== 'string') {
        Object.assign(choices, step);
        continue;
      }
      const preview = await read(admin, list, choices);
      assert.equal(summary(preview), step, `${list} with ${JSON.stringify(choices)}`);
      assert.doesNotMatch(JSON.stringify(preview), /--\w|plum-kettle/);
    }
  }
});

test("an admin's players get the list's passwords, or new ones, and only names that are free", async (t) => {
  const [admin] = await startWithAdmin(t);
  const list =
    'Username,Name,Password / zruiz,Zoë Ruiz,plum-kettle / ,Cy,Welcome-1 / ,Al,Welcome-1 / ,Jo,**** / ,Bo,k7 / ,Cy, / ,ms okafor,';
  const passwordsOf = ({ rows }) => rows.map(({ password, generated }) => (generated ? 'new' : password));
  const preview = await read(admin, list, { purpose: 'players' });
  assert.equal(summary(preview), 'zruiz | Cy | Al | Jo | Bo | !Cy | !ms okafor');
  assert.deepEqual(passwordsOf(preview), ['plum-kettle', 'new', 'new', 'new', 'new', undefined, undefined]);
  assert.match(preview.rows[1].password, /^\w+-\w+-\w+-\d{4}$/);
  const kept = await read(admin, list, { purpose: 'players', keep_passwords: true });
  assert.deepEqual(passwordsOf(kept).slice(1, 4), ['Welcome-1', 'Welcome-1', 'new']);

  for (const unclear of ['Name,Guardian,Password / Zoë,Al Ek,plum-kettle', 'Zoë;Xk39dkq2p / Cy;Xk39dkq2z']) {
    assert.equal(summary(await read(admin, unclear, { purpose: 'players' })), 'columns');
  }
});

test('a list is read once, by its sender, whole, and within its limits', async (t) => {
  const [admin, server] = await startWithAdmin(t);
  const teacher = await Client.person(server, 'Mr Lund');
  await admin.ok('admin.appoint', { name: 'Mr Lund', teacher: true });
  const readAgain = async (client) => (await client.ask('class.read_list', { purpose: 'pupils' })).message;

  assert.equal(summary(await read(teacher, 'Zoë Ruiz / Cy Young')), TWO);
  assert.match(await readAgain(teacher), /Send the list first/);
  assert.equal((await read(teacher, 'Zoë Ruiz', { purpose: 'players' })).code, 'forbidden');

  await teacher.ok('class.send_list', { piece: 0, text: 'Zoë Ruiz' });
  assert.match((await teacher.ask('class.send_list', { piece: 2, text: 'Cy' })).message, /piece .* is missing/);
  assert.match((await teacher.ask('class.send_list', { piece: 0, text: 'PK\0' })).message, /not text/);
  await teacher.ok('class.send_list', { piece: 0, text: 'Zoë Ruiz' });
  await teacher.ok('auth.resume', { token: admin.token });
  assert.match(await readAgain(teacher), /Send the list first/);

  const text = 'a'.repeat(8192);
  for (let piece = 0; piece < 128; piece += 1) await admin.ok('class.send_list', { piece, text });
  assert.equal((await admin.ask('class.send_list', { piece: 128, text: 'a' })).code, 'too_many');
  const names = (count) => `Name${' / Al Ek'.repeat(count)}`;
  assert.equal((await read(admin, names(1000))).rows.length, 1000);
  assert.match((await read(admin, names(1001))).message, /Up to 1,000 names/);
  assert.doesNotMatch(server.log, /Ruiz|Al Ek/);
});

test('what is wrong with a list comes with phrases for its translation', async (t) => {
  const [admin] = await startWithAdmin(t);
  const unclear = await read(admin, 'First name,Cyfenw / Zoë,Ruiz / Cy,Young');
  assert.equal(unclear.reason, 'The name may need column 2 "Cyfenw", which is not understood.');
  assert.deepEqual(unclear.reason_phrase, { key: 'list_name_may_need_column', arguments: { column: '2 "Cyfenw"' } });

  const { rows } = await read(admin, 'Name,Player name / Zoë Ruiz,zed / Al Ek,zed / Total,');
  assert.deepEqual(
    rows.map((row) => row.reason_phrases),
    [
      undefined,
      [{ key: 'name_listed_twice' }, { key: 'list_player_name_made_up' }],
      [{ key: 'list_row_no_pupil', arguments: { name: 'Total' } }],
    ],
  );

  const refusal = await read(admin, 'Name / Zoë Ruiz / "Cy Young');
  assert.deepEqual([refusal.key, refusal.arguments], ['list_open_quote', { line: '3' }]);
});
