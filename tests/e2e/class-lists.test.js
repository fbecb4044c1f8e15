// The layouts in which schools export their pupils. Each gives the right pupils, or a refusal that names a flag.

import assert from 'node:assert/strict';
import fs from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { run } from '../support/operator.js';
import { Server, scratchDir } from '../support/server.js';

const TWO = 'Zoë Ruiz, Cy Young';

/** A list with / for its line ends, the pupils, and the lines that are reported as left out. A * marks a password. */
const READ = [
  // Parts of names
  ['Student First Name;Student Last Name / Zoë;Ruiz / Cy;Young', TWO],
  ['STUDENTLASTNAME,STUDENTFIRSTNAME / Ruiz,Zoë / Young,Cy', TWO],
  ["Child's surname (in capitals),Child's first name * / Ruiz,Zoë / Young,Cy", TWO],
  ['First,Last,Hobby / Zoë,Ruiz,Chess / Cy,Young,Judo', TWO],
  ['First name,Second name / Zoë,Ruiz / Cy,Young', TWO],
  ['Name,Surname / Zoë,Ruiz / Cy,Young', TWO],
  ['Nom;Prénom;Né(e) le;Nom du responsable / Ruiz;Zoë;01.02.2014;Marc Ruiz / Young;Cy;03.04.2014;Ann Young', TWO],
  ['Lp.;Nazwisko;Imię;Imię ojca / 1;Ruiz;Zoë;Marek / 2;Young;Cy;Jan', TWO],
  ['name;longName;foreName;klasse.name / RuizZ;Ruiz;Zoë;5b / YoungC;Young;Cy;5b', TWO],
  ['Roepnaam;Tussenvoegsel;Achternaam / Fleur;van der;Berg / Cy;;Young', 'Fleur van der Berg, Cy Young'],
  ['Apellido paterno,Apellido materno,Nombre(s) / Sol,Paz,Eva Luz / Sol,,Iker', 'Eva Luz Sol Paz, Iker Sol'],
  ['Alumno/a,Nombre,1er apellido,2º apellido / "Sol Paz, Eva",Eva,Sol,Paz', 'Eva Sol Paz'],
  ['姓,名 / 山田,花子 / 佐藤,健', '山田 花子, 佐藤 健'],
  ['Фамилия;Имя;Отчество / Орлова;Яна;Ильинична', 'Яна Орлова'],
  ['First Name,Middle Name,Last Name / Zoë,Ann,Ruiz / Cy,,Young', TWO],
  ['First Name,Middle Name,Last Name / Zoë,Ann,Ruiz / Zoë,Bel,Ruiz', 'Zoë Ann Ruiz, Zoë Bel Ruiz'],
  ['Legal Forename,Legal Surname,Preferred Forename,Preferred Surname / Zoë,Hart,,Ruiz / Cyrus,Young,Cy,', TWO],
  ['Name,Surname,Preferred name / Zoë,Ruiz, / Cyrus,Young,Cy', TWO],
  ["Nom;Nom d'usage;Prénom / Hart;Ruiz;Zoë / Young;;Cy", TWO],
  ['First name,Last name / Zoë,Ruiz / Wayan, / Max,Page', 'Zoë Ruiz, Wayan, Max Page'],
  ['First name,Last name,Preferred name / Zoë,Ruiz,None / Cy,Young,same', TWO],
  ['First name,Last name,Tŷ / Zoë,Ruiz,Coch / Cy,Young,Coch', TWO],
  // Whole names
  ['"Name (Last, First, Middle)",Sex / "Ruiz,Zoë, Paz",F / "Young,Cy",M', TWO],
  ['LastFirst\tStudent_Number / Ruiz, Zoë\t1001 / Young,Cy\t1002', TWO],
  ['Name / Ruiz, Zoë / Young, Jr., Cy', 'Zoë Ruiz, Cy Young Jr.'],
  ['Apellidos, Nombre;Curso / Ruiz, Zoë;5B / Young, Cy;5B', TWO],
  ['Student,Name / S1001,Zoë  Ruiz / S1002,Cy Young', TWO],
  ['1. Zoë Ruiz / 2. Cy Young', TWO],
  ['1、张三 / 2、李四', '张三, 李四'],
  ['١. محمد أحمد / ٢- \u200fسارة خالد', 'محمد أحمد, سارة خالد'],
  ['م,اسم الطالب,الصف / ١,محمد أحمد,٥ب / ٢,سارة خالد,٥ب', 'محمد أحمد, سارة خالد'],
  ['Christian Bell / Mark Lee / Adi', 'Christian Bell, Mark Lee, Adi'],
  ['Pupil 1 / Pupil 2', 'Pupil 1, Pupil 2'],
  // Other people's names, and addresses
  ['Parent first name,Parent last name,First name,Last name,Name (teacher) / Al,Ek,Zoë,Ruiz,Jo Fry', 'Zoë Ruiz'],
  ['Guardian,,Pupil, / First name,Last name,First name,Last name / Al,Ek,Zoë,Ruiz', 'Zoë Ruiz', [1]],
  ['username,firstname,lastname / z@a.example,Zoë,Ruiz / 1002,Cy,Young / dee7,Dee,Fox', `${TWO}, dee7`],
  ['User name,Password / zoe.ruiz@a.example,plum-kettle', 'zoe.ruiz*'],
  ['E-mail address,Parent e-mail / zoe@a.example,al@b.example', 'zoe'],
  // Passwords
  ['Name,Initial password [Required] / Zoë,plum-kettle / Cy,******** / Dee,••••••••', 'Zoë*, Cy, Dee'],
  ['Name,Password hint,Parent password,Pass,PIN / Zoë Ruiz,my first cat,plum-kettle,Distinction,12345678', 'Zoë Ruiz'],
  [
    `Name,Password / Zoë,"4,5E+12" / Cy,$2b$12$${'k'.repeat(53)} / Dee,${'0f'.repeat(16)} / Al,#VALUE!`,
    'Zoë, Cy, Dee, Al',
  ],
  ['Name,Password,Password Hash Function / Zoë,ab7Qx.9rTk2Lw,crypt / Cy,kTqzWmpx, / Dee,otter2759,', 'Zoë, Cy*, Dee*'],
  ['Name,Parent email,Student password / Zoë,al@a.example,plum-kettle', 'Zoë*'],
  // Rows that are no pupils
  ['Name,Position / Zoë Ruiz,Student / Jo Fry,Teacher / Cy Young,Student', TWO, [3]],
  ['Name,Type,Relationship / Zoë Ruiz,Day,Mother / Cy Young,Day,Mother', TWO],
  ['Student,ID,Essay (7) /  Points Possible,,10 / "Ruiz, Zoë",51,9 / "Student, Test",59,', 'Zoë Ruiz', [2, 4]],
  ['Last Name,First Name,Essay / Date,,2 May / Points,,10 / Ruiz,Zoë,9 / Class average,,9', 'Zoë Ruiz', [2, 3, 5]],
  ['Hill School / Teacher:,Jo Fry / No.,Name / 1,Zoë Ruiz / 2,Cy Young / 3, / Total,2', TWO, [1, 2, 6, 7]],
  ['Students / Name / Zoë Ruiz / Name / Cy Young / 2 students', TWO, [1, 4, 6]],
  [
    'role,status,givenName,familyName / teacher,active,Jo,Fry / student,active,Zoë,Ruiz / student,tobedeleted,Al,Ek',
    'Zoë Ruiz',
    [2, 4],
  ],
  ['Student ID,Name,Course / 1001,Zoë Ruiz,Art / 1001,Zoë Ruiz,Music / 1002,Cy Young,Art', TWO, [3]],
];

/** A list, its refusal, and the flags that settle it with the pupils that they give. */
const UNCLEAR = [
  ['Zoë,Ruiz / Cy,Young', /No header.*--name-columns.*--no-header/, '--no-header --name-columns 1,2', TWO],
  ['Zoë,Ruiz / Cy,Young', /2 +Ruiz +Young\n/, '--name-columns 1-2 --no-header', TWO],
  ['Christian,Year 7 / Cy,Year 7', /No header/, '--no-header --name-columns 1', 'Christian, Cy'],
  ['Zoë,Student / Cy,Student', /No header/, '--no-header --name-columns 1', 'Zoë, Cy'],
  ['Zoë;plum-kettle / Cy', /--password-column/, '--no-header --name-columns 1 --password-column 2', 'Zoë*, Cy'],
  ['Cyfenw,Enw / Ruiz,Zoë / Young,Cy', /--header-line/, '--header-line 1 --name-columns 2,1', TWO],
  ['Disgybl,Password / Zoë,plum-kettle', /No header/, '--header-line 1 --name-columns 1', 'Zoë*'],
  ['Disgybl / Zoë Ruiz / Cy Young', /line 1: This may be a title/, '--header-line 1', TWO],
  ['Class 5B / Zoë Ruiz / Cy Young', /line 1: This may be a title/, '--skip-lines 1', TWO],
  ['Maple Class / Zoë Ruiz / Cy Young', /line 1: This may be a title/, '--header-line 1', TWO],
  ['Miss Harper / Zoë Ruiz / Cy Young', /line 1: "Miss Harper" may be no pupil/, '--skip-lines 1', TWO],
  ['Name / Zoë Ruiz / Maple Class / Cy Young', /"Maple Class" may be no pupil/, '--skip-lines 3', TWO],
  ['Name,Password / Zoë,not-set-yet', /may be a note.*--new-passwords 2 /, '--new-passwords 2', 'Zoë'],
  ['Name,Password / Zoë,AskTheOffice / Cy,reset-2025', /--new-passwords 2-3 /, '--keep-passwords 2-3', 'Zoë*, Cy*'],
  [
    'Name,Parent email,Password / Zoë,al@a.example,plum-kettle',
    /may belong with column 2 "Parent email".*--password-column 3/,
    '--password-column 3',
    'Zoë*',
  ],
  ['Name,Password,Guardian / Zoë Ruiz,plum-kettle,Al Ek', /may belong with/, '--password-column 0', 'Zoë Ruiz'],
  ['Autumn Term / Zoë Ruiz / Cy Young', /"Autumn Term" may be no pupil/, '--skip-lines 1', TWO],
  ['Name / Zoë Ruiz /  / Robins / Cy Young', /"Robins" may be no pupil/, '--skip-lines 4', TWO],
  ['Name,Password / Zoë,Xk39dkq2p / Cy,Xk39dkq2z (old)', /may be a note/, '--new-passwords 3', 'Zoë*, Cy'],
  ['First name,Cyfenw / Zoë,Ruiz / Cy,Young', /column 2 "Cyfenw".*--name-columns/, '--name-columns 1,2', TWO],
  ['Name, / Zoë,Ruiz / Cy,Young', /may need column 2,/, '--name-columns 1,2', TWO],
  ['Forename,Surname,Clan name / Zoë,Ruiz,Ek', /"Clan name"/, '--name-columns 1,2', 'Zoë Ruiz'],
  ["Name,Father's surname,Mother's surname / Eva,Sol,Paz", /need column 2/, '--name-columns 1-3', 'Eva Sol Paz'],
  ['Name,Cyfenw / Mary Jo,Ruiz / Cy,Young', /need column 2/, '--name-columns 1,2', 'Mary Jo Ruiz, Cy Young'],
  ['Student,ID,Essay / Out of,,10 / Zoë Ruiz,51,9 / Cy Young,52,7', /--skip-lines 2/, '--skip-lines 2', TWO],
  ['Name,Mark / Zoë Ruiz,9 / Cy Young,7 / Out of,10', /"Out of" may be no pupil/, '--skip-lines 4', TWO],
  ['Surname,Initials / Ruiz,Z / Young,C', /need column 2/, '--name-columns 2,1', 'Z Ruiz, C Young'],
  ['Name,Surname,Known as / Zoë,Ruiz,see left / Cy,Young,', /preferred name may be a note/, '--name-columns 1,2', TWO],
  ['Name;Vorname;Kind / Ek;Al;Zoë / Fry;Jo;Cy', /may be in column 3/, '--name-columns 3', 'Zoë, Cy'],
  ['Nombre;Apellidos;Hijo/a / Al;Ek;Zoë / Jo;Fry;Cy', /may be in column 3/, '--name-columns 3', 'Zoë, Cy'],
  ['Nom;Prénom;Enfant / Ek;Al;Zoë / Fry;Anne;Yann', /not clear how/, '--name-columns 3', 'Zoë, Yann'],
  ['Name,Name / Zoë Ruiz,Al Ek / Cy Young,Jo Fry', /side by side/, '--name-columns 1', TWO],
  [
    'Zoë Ruiz 4711 / Cy Young 4712',
    /password or a number.*--keep-lines 1-2/,
    '--keep-lines 1-2',
    'Zoë Ruiz 4711, Cy Young 4712',
  ],
  ['Name / Zoë Ruiz / Cy Young / Al - Figteapot', /line 4: .*password or a number/, '--skip-lines 4', TWO],
  [
    'Name,Status / Al Ek,Moved away / Zoë Ruiz,Active / Jo Fry,Moved away / Cy Young,',
    /--skip-lines 2,4/,
    '--skip-lines 2,4',
    TWO,
  ],
  ['Name,Role / Zoë Ruiz,Student / Al Ek,Former student', /"Former student" in column 2/, '--skip-lines 3', 'Zoë Ruiz'],
  ['Name,On roll / Zoë Ruiz,Yes / Cy Young,No', /"No" in column 2/, '--keep-lines 3', TWO],
  [
    'Name,Password / Zoë,inchangé / Cy,sent on 3 May / Dee,plum-kettle / Al,sunflower',
    /may be a note.*--new-passwords 2-3,5 /,
    '--new-passwords 2-3 --keep-passwords 5',
    'Zoë, Cy, Dee*, Al*',
  ],
  [
    'Name,Password / Zoë,Welcome-1 / Cy,Welcome-1 / Al,********',
    /same password/,
    '--keep-passwords 2-4',
    'Zoë*, Cy*, Al',
  ],
  ['Name,Name / Zoë,Cy', /column 1 "Name" goes with column 2/, '--name-columns 2', 'Cy'],
  ["First name,Last name,Child's name / Al,Ruiz,Zoë Ruiz", /not clear how/, '--name-columns 3', 'Zoë Ruiz'],
  ['Parent,Email,Class / Al Ek,al@a.example,5B', /may need column 1/, '--name-columns 1', 'Al Ek'],
  ['Name,Password,New password / Zoë,plum-kettle,fig-teapot', /--password-column/, '--password-column 0', 'Zoë'],
  ['Cy / Dee / Name / Zoë', /rows above it look like pupils/, '--header-line 3', 'Zoë'],
  ['Name / Mrs Fry / Zoë Ruiz / Cy Young', /line 2: "Mrs Fry" may be no pupil/, '--skip-lines 2', TWO],
  ['Name / Zoë / Cy / Cy 2', /--keep-lines 4/, '--keep-lines 4', 'Zoë, Cy, Cy 2'],
  ['Surname,Forename,Essay / Cyfartaledd,,8 / Ruiz,Zoë,9 / Young,Cy,7', /--skip-lines 2/, '--skip-lines 2', TWO],
  ['Name,Role / Jo Fry,Teacher / Al Ek,Staff', /has no names/, '--keep-lines 2 --keep-lines 3', 'Jo Fry, Al Ek'],
  [
    'ID,Name,Initial / 1001,Cy Young,A / 1002,Cy Young,B',
    /line 3: .*twice.*line 2/,
    '--name-columns 2,3',
    'Cy Young A, Cy Young B',
  ],
  [
    'Nombre,Apellidos / María de los Ángeles,Fernández de Córdoba y Sol',
    /--name-columns.*\nline 2: .* characters/,
    '--name-columns 1',
    'María de los Ángeles',
  ],
];

async function dryRun(t, data, list, flags = '') {
  const file = join(scratchDir(), 'list.csv');
  fs.writeFileSync(file, list.replaceAll(' / ', '\n'));
  const words = flags.split(' ').filter(Boolean);
  const { status, stdout, stderr } = await run(t, 'import', ...words, file, '--dry-run', '--data', data);
  const rows = [...stdout.matchAll(/^(.+?) {2,}(from the list|to be generated)$/gm)];
  const pupils = rows.map(([, name, password]) => (password === 'from the list' ? `${name}*` : name)).join(', ');
  const leftOut = [...stderr.matchAll(/^line (\d+): Left out/gm)].map(([, line]) => Number(line));
  return { status, pupils, leftOut, stderr };
}

test('the layouts that schools export give their pupils, and each row left out is reported', async (t) => {
  const { data } = await Server.startFor(t);
  for (const [list, pupils, leftOut = []] of READ) {
    const read = await dryRun(t, data, list);
    assert.deepEqual([read.pupils, read.leftOut], [pupils, leftOut], `${list}\n${read.stderr}`);
  }
});

test('an unclear list is refused, and the flags settle it', async (t) => {
  const { data } = await Server.startFor(t);
  for (const [list, reason, flags, pupils] of UNCLEAR) {
    const refused = await dryRun(t, data, list);
    assert.equal(refused.status, 1, list);
    assert.match(refused.stderr, reason);
    const read = await dryRun(t, data, list, flags);
    assert.equal(read.pupils, pupils, `${list}\n${read.stderr}`);
  }
});

test('two lists side by side are not joined into one', async (t) => {
  const list = 'No,Name,No,Name / 1,Zoë Ruiz,3,Al Ek / 2,Cy Young,4,Jo Fry';
  const { status, stderr } = await dryRun(t, scratchDir(), list, '--name-columns 2,4');
  assert.equal(status, 1);
  assert.match(stderr, /side by side.*only its column in --name-columns/);
});

test('a flag that does not fit the list is refused, and a refusal shows no password', async (t) => {
  const { data } = await Server.startFor(t);
  for (const [flags, reason] of [
    ['--name-columns 3', /no column 3/],
    ['--password-column 3', /no column 3/],
    ['--name-columns 1,2', /cannot both come from column 2/],
    ['--header-line 9', /line 9: No row starts here/],
    ['--name-columns Name', /give numbers/],
    ['--skip-lines 5-2', /lower end/],
    ['--no-header --header-line 1', /excludes/],
  ]) {
    const { status, stderr } = await dryRun(t, data, 'Name,Password / Zoë,plum-kettle', flags);
    assert.notEqual(status, 0);
    assert.match(stderr, reason);
    assert.doesNotMatch(stderr, /plum-kettle/);
  }
});
