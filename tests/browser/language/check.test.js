// The check that scripts/lint runs on the catalogue.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { bypassesIn } from '../../../client/web/languages/bypasses.mjs';
import { root, scratchDir } from '../../support/server.js';

test('text outside the catalogue is found, and so is a call that does not fit its message', () => {
  for (const [code, fault] of [
    ['<p>wins</p>', /"wins" is not in the catalogue/],
    ["<p>{won ? 'yes' : t('No')}</p>", /"yes" is not/],
    ['<button aria-label="close" />', /"close" is not/],
    ["const names = { x: 'Crosses' };", /"Crosses" is not/],
    ['status.value = name + " has won";', /"has won" is not/],
    ['t(text)', /plain literal/],
    ["t('{name} wins', { mark })", /takes \{name\}, but gets \{mark\}/],
    ["t('<a>Sign up</a>', { a })", /Tags need rich/],
    ["count.toLocaleString('en')", /locale/],
    ['new Intl.Collator()', /locale/],
  ]) {
    assert.match(bypassesIn('a.tsx', code).join(), fault, code);
  }
  const fine = `<p class="quiet centred">{rich('{count, plural, one {# <b>win</b>} other {# <b>wins</b>}}', { count, b })}</p>`;
  assert.deepEqual(bypassesIn('a.tsx', fine), []);
});

const GERMAN = readFileSync(join(root, 'assets/languages/de.po'), 'utf8');

/** What the check prints about German, with this file in the place of its own. */
function faultsOf(contents, name = 'de.po') {
  const env = { ...process.env, NOUGHTS_LANGUAGES_DIR: scratchDir() };
  writeFileSync(join(env.NOUGHTS_LANGUAGES_DIR, name), contents);
  const { status, stderr } = spawnSync(process.execPath, [join(root, 'client/web/languages/check.mjs'), '--files'], {
    env,
  });
  assert.equal(status, stderr.length > 0 ? 1 : 0);
  return String(stderr);
}

const translating = (pattern, before = '') =>
  GERMAN.replace(/(msgid "\{name\} has accepted\."\n)msgstr .*/, `${before}$1msgstr "${pattern}"`);

test('a language fails on a missing message, other arguments or a broken pattern', () => {
  assert.match(faultsOf(translating('')), /"\{name\} has accepted\." is not translated/);
  assert.match(faultsOf(translating('{name} spielt.', '#, fuzzy\n')), /is not translated/);
  assert.match(faultsOf(translating('{Name} spielt.')), /are Name, but the English has name/);
  assert.match(faultsOf(translating("L'{name}' spielt.")), /are none, but the English has name/);
  assert.match(faultsOf(translating('{name, plural, few {a} other {b}}')), /de has no form "few"/);
  assert.match(faultsOf(translating('{name spielt.')), /de\.po: "\{name\} has accepted\.": invalid syntax/);
  assert.match(faultsOf(`${GERMAN}\n\nmsgid "Gone"\nmsgstr "Weg"\n`), /"Gone" is not in the code/);
});

test('a file is read as editors save it, or refused with the reason', () => {
  assert.equal(faultsOf(`\ufeff${GERMAN.replaceAll('\n', '\r\n')}`), '');
  assert.match(faultsOf(Buffer.from(GERMAN, 'latin1')), /de\.po cannot be read.*utf-8/);
  assert.match(faultsOf(GERMAN, 'de_AT.po'), /Name it by its language tag/);
  assert.match(faultsOf(GERMAN.replace('X-Direction: ltr', 'X-Direction: left')), /ltr or rtl/);
});

test('a new language is started under its proper tag, and a mistyped one leaves no file', () => {
  const env = { ...process.env, NOUGHTS_LANGUAGES_DIR: scratchDir() };
  const start = (tag) => spawnSync(process.execPath, [join(root, 'client/web/languages/update.mjs'), tag], { env });
  assert.match(String(start('Portuguese').stderr), /^"Portuguese" is not a language tag/);
  assert.equal(start('pt_br').status, 0);
  assert.deepEqual(readdirSync(env.NOUGHTS_LANGUAGES_DIR), ['pt-BR.po']);
});
