// Brings each language's file up to date with the code, and starts a file for each TAG: node update.mjs [TAG…]

import { existsSync, writeFileSync } from 'node:fs';
import { po } from 'gettext-parser';
import { pathOf, readPo, TAG, tags } from './catalogue.mjs';
import { findMessages } from './sources.mjs';

/** @param {string} tag */
const blank = (tag) => ({
  charset: 'utf-8',
  headers: {
    'Project-Id-Version': 'Noughts',
    Language: tag.replaceAll('-', '_'),
    'MIME-Version': '1.0',
    'Content-Type': 'text/plain; charset=utf-8',
    'Content-Transfer-Encoding': '8bit',
    'X-Language-Name': new Intl.DisplayNames(tag, { type: 'language' }).of(tag),
    'X-Direction': 'ltr',
  },
  translations: {},
});

/**
 * `pt_BR` and `pt-br` are `pt-BR`.
 * @param {string} typed
 */
function tagOf(typed) {
  const tag = typed.replaceAll('_', '-');
  if (new RegExp(TAG, 'i').test(tag)) return new Intl.Locale(tag).baseName;
  console.error(`"${typed}" is not a language tag, such as it or pt-BR.`);
  process.exit(1);
}

const asked = process.argv.slice(2).map(tagOf);
const messages = findMessages();
for (const tag of new Set([...tags(), ...asked])) {
  const file = existsSync(pathOf(tag)) ? readPo(tag) : blank(tag);
  const translations = { '': { '': file.translations['']?.[''] ?? { msgid: '', msgstr: [''] } } };
  let missing = 0;
  for (const { context, text, files } of messages) {
    const { msgstr = [''], comments = {} } = file.translations[context]?.[text] ?? {};
    if (!msgstr[0]) missing += 1;
    translations[context] ??= {};
    translations[context][text] = {
      msgctxt: context,
      msgid: text,
      msgstr,
      comments: { ...comments, reference: files[0] },
    };
  }
  /** @type {(a: any, b: any) => number} */
  const sort = (a, b) => (a.comments?.reference ?? '').localeCompare(b.comments?.reference ?? '', 'en');
  writeFileSync(pathOf(tag), po.compile({ ...file, translations, obsolete: {} }, { foldLength: 0, sort }));
  console.log(`${pathOf(tag)}: ${missing} of ${messages.length} messages are not translated.`);
}
