// Opening a file of games on the analysis board.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { NOUGHTS, shell } from '../../support/command.js';
import { scratchDir } from '../../support/server.js';
import { journey } from '../support/journey.js';

journey('the games of a match open from their file, however it was saved', async (site) => {
  const file = join(scratchDir(), 'games.jsonl');
  const bot = shell(NOUGHTS, 'bot', '--level', 'easy');
  const flags = ['--games', '12', '--variant', 'classic', '--out', file, '--logs', scratchDir()];
  execFileSync(NOUGHTS, ['match', ...flags, bot, bot], { stdio: 'pipe' });
  const text = readFileSync(file, 'utf8');
  const lines = text.trimEnd().split('\n');

  const visitor = await site.visitor({ at: 'analysis?game=super', viewport: { width: 320, height: 568 } });
  const { page } = visitor;
  const rows = page.getByRole('list', { name: 'Games' }).getByRole('button');
  async function openDialog() {
    await visitor.press('More');
    await visitor.answer('Paste or open');
  }
  async function give(content, size) {
    writeFileSync(file, content);
    if (size) truncateSync(file, size);
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), visitor.answer('Choose a file')]);
    await chooser.setFiles(file);
  }
  async function opens(row, number) {
    const moves = JSON.parse(lines[number - 1]).moves.map(([row, col]) => 'abc'[col] + (row + 1));
    await row.click();
    await page.waitForURL(({ searchParams: query }) => query.get('moves') === moves.join(' '));
    await visitor.sees(`Move ${moves.length}:`);
  }

  await openDialog();
  for (const [content, problem, size] of [
    ['', 'That file is empty.'],
    ['PK\x03\x04\0', 'That file is not text.'],
    [text, 'That is over 50 MB.', 50_000_001],
    [`${lines[0]}\n\n{"code":"not_found"}\n${lines[1]}`, 'Line 3 is not a game'],
  ]) {
    await give(content, size);
    await visitor.sees(problem);
  }

  const renamed = text.replace('"Bot A"', JSON.stringify(`<i>Ada</i>${'a'.repeat(50)}`));
  await give(`\ufeff${renamed.replaceAll('\n', '\r\n')}{"id":"`);
  await visitor.sees('1 to 10 of 12 games. The last line is cut off');
  await rows.filter({ hasText: '<i>Ada</i>' }).waitFor();
  assert.ok(await page.getByRole('dialog').evaluate((dialog) => dialog.scrollWidth <= dialog.clientWidth));
  await visitor.answer('Next');
  await opens(rows.filter({ hasText: /^12\./ }), 12);

  await openDialog();
  await visitor.sees('11 to 12 of 12 games.');
  await visitor.answer('Open something else');
  await give(Buffer.from(`\ufeff${text}`, 'utf16le'));
  await visitor.fill({ 'Find a name or number': '7' });
  await visitor.sees('1 to 1 of 1 game.');
  await opens(rows, 7);
});
