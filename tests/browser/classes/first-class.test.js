import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { readQrCode } from '../../lan/qr-reader.js';
import { openTab, seesCardOf } from '../support/classes.js';
import { journey } from '../support/journey.js';
import { NETWORK_HOST } from '../support/site.js';
import { play, X_WINS } from '../support/visitor.js';

const NAMES = [
  'Ada Quill',
  'Bo Lind',
  'Cy Marsh',
  'Dev Rao',
  'Eli Stone',
  'Fay Wong',
  'Gus Berg',
  'Hal Osei',
  'Ida Voss',
  'Jo Park',
  'Zoë Adler',
];

const fromPdf = (program, flags, pdf) =>
  execFileSync(program, flags, { input: pdf, timeout: 60_000, maxBuffer: 2 ** 23 });

/** For each printed page, the real names and the codes on it. */
function cardsByPage(pdf) {
  const pages = String(fromPdf('pdftotext', ['-', '-'], pdf))
    .split('\f')
    .slice(0, -1);
  return pages.map((text) => [NAMES.filter((name) => text.includes(name)), text.match(/\w{4}-\w{4}-\w{4}/g).length]);
}

const scanPage = (pdf, page) =>
  readQrCode(fromPdf('pdftoppm', ['-gray', '-r', '150', '-f', page, '-l', page, '-'], pdf)).split('\n');

journey('from the first start to a class’s podium, all in the browser', async (site) => {
  const url = `http://${NETWORK_HOST}:${site.server.port}`;
  const admin = await site.visitor({ url, at: `setup#${await site.server.setupCode()}` });
  await admin.signUp('Ms Okafor');
  const teacher = await site.visitor({ url, at: 'signup', colorScheme: 'dark' });
  await teacher.signUp('Mr Ruiz');
  await teacher.navigate('Me', 'Classes');
  await teacher.sees('Are you a teacher?');
  await admin.link('Players').click();
  await admin.press('Mr Ruiz');
  await admin.answer('Make teacher');
  await admin.page.getByRole('dialog', { name: 'Make teacher?' }).getByRole('button', { name: 'Make teacher' }).click();
  await admin.sees('They are a teacher');
  await admin.page.close();

  await teacher.fill({ 'Name of the class': '5B' });
  await teacher.press('Create');
  await teacher.link('Add pupils').click();
  await teacher.fill({ 'Paste or type the names': NAMES.join('\n') });
  await teacher.press('Add 11 pupils');
  await teacher.sees('Print these now');
  await teacher.page.reload();
  await teacher.page.getByRole('img', { name: 'QR code' }).last().waitFor();

  const [a4, letter] = [await teacher.page.pdf({ format: 'A4' }), await teacher.page.pdf({ format: 'Letter' })];
  for (const pdf of [a4, letter])
    assert.deepEqual(cardsByPage(pdf), [
      [NAMES.slice(0, 10), 10],
      [['Zoë Adler'], 1],
    ]);
  const codes = await teacher.page.locator('.printed-code').allTextContents();
  const links = codes.map((code) => `${url}/card#${code}`);
  assert.deepEqual(scanPage(a4, '1').sort(), links.slice(0, 10).sort());
  assert.deepEqual(scanPage(letter, '2'), links.slice(10));

  const playerNames = await teacher.page.locator('.printed-player bdi').allTextContents();
  const [ada, zoe] = await Promise.all([0, 10].map((at) => site.visitor({ url, at: `card#${codes[at]}` })));
  await Promise.all([seesCardOf(ada, playerNames[0]), seesCardOf(zoe, playerNames[10])]);
  await zoe.page.getByRole('link', { name: 'My class' }).click();
  await zoe.button(`Challenge ${playerNames[0]}`).waitFor();

  await openTab(teacher, 'Tournaments');
  await teacher.press('New tournament');
  for (const pupil of [ada, zoe]) await pupil.press('Class tournament!');
  await teacher.sees('2 players');
  await teacher.press('Start');
  await teacher.answer('Start');
  const [x, o] = (await ada.side()) === 'X' ? [ada, zoe] : [zoe, ada];
  const [winner, winnersName] = x === ada ? [playerNames[0], 'Ada Quill'] : [playerNames[10], 'Zoë Adler'];
  // So that the arena pairs them only once, however slow the machine.
  await teacher.press('Pause');
  await teacher.button('Resume').waitFor();
  await play([x, o], X_WINS);
  await x.sees('You won');
  await teacher.press(/^End$/);
  await teacher.answer('End it');
  await teacher.page.getByRole('list', { name: 'Podium' }).getByRole('listitem').first().getByText(winner).waitFor();

  await teacher.navigate('Me', 'Classes');
  await teacher.link('5B').click();
  const first = teacher.page.getByRole('list', { name: 'Ranks' }).getByRole('listitem').first();
  await first.getByText(winner).waitFor();
  assert.doesNotMatch(await teacher.page.content(), /Quill|Adler/);
  await teacher.tickBox('Show real names').check();
  await first.getByText(winnersName).waitFor();

  await openTab(teacher, 'Pupils');
  await teacher.press('Edit Bo Lind');
  await teacher.fill({ 'Real name': '=Lind, "Bo"' });
  await teacher.answer('Save');
  await teacher.sees('The names are saved.');
  await openTab(teacher, 'Progress');
  await teacher.press('Wins');
  await teacher.page.locator('tbody tr').first().getByText(winnersName).waitFor();
  const [download] = await Promise.all([teacher.page.waitForEvent('download'), teacher.press('Download')]);
  const csv = readFileSync(await download.path(), 'utf8');
  assert.match(csv, /^\ufeffReal name,Player name,Games,Wins,Draws,Losses,Tactics tried,Tactics solved,Last seen/);
  assert.match(csv, RegExp(`^${winnersName},${winner},1,1,0,0,0,0,\\d{4}-\\d\\d-\\d\\d`, 'm'));
  assert.ok(csv.includes(`\r\n"'=Lind, ""Bo""",${playerNames[1]},0,0,0,0,0,0,`), csv);

  await teacher.field('Time').selectOption('Choose days');
  await teacher.fill({ 'First day': '2020-01-01', 'Last day': '2020-01-31' });
  await teacher.page.getByRole('row', { name: RegExp(`^${winnersName} ${winner} 0 0 `) }).waitFor();
});
