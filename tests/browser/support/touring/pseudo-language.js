// A made-up language that is longer than English and has an accent in every word: "Play" is "Pĺáýéñ".

import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { tokensOf } from '../../../../client/web/languages/catalogue.mjs';
import { messages } from '../../../../client/web/languages/for-browser.mjs';
import { program, root, scratchDir } from '../../../support/server.js';

/** Under a Greek tag, dates and units have no Latin letter either. */
export const PSEUDO = 'el-XA';

/** Only letters that the app's font has, so that the widths are real. */
const PLAIN = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
const ACCENTED = 'ábçðéfĝĥíĵķĺmñópqŕšťúvŵxýžÁBÇÐÉFĜĤÍĴĶĹMÑÓPQŔŠŤÚVŴXÝŽ';

/** Tags, and the marks' letters, stay as they are. */
const WORD = /(<\/?\w+>|\b[XO]\b)|[a-z]+/gi;

/**
 * Each word grows by half, which is 40% for a sentence and more for a label. A word always comes out the same, so that
 * a button's name still contains what the button shows.
 */
const lengthened = (word) =>
  [...word].map((letter) => ACCENTED[PLAIN.indexOf(letter)]).join('') + ''.padEnd(Math.ceil(word.length / 2), 'éñ');

export function pseudoOf(english) {
  return tokensOf(english)
    .filter(({ type }) => type === 'content')
    .reduceRight((text, { ctx: { offset, text: own } }) => {
      const longer = own.replace(WORD, (word, kept) => kept ?? lengthened(word));
      return text.slice(0, offset) + longer + text.slice(offset + own.length);
    }, english)
    .replace(/(?<=selectordinal,).*?(?= other \{)/g, '');
}

/** Builds the client with one more PO file and no other change, and returns its folder. */
export function buildInPseudo() {
  const [languages, client] = [scratchDir(), scratchDir()];
  const entry = (context, text, translation) =>
    Object.entries({ ...(context && { msgctxt: context }), msgid: text, msgstr: translation })
      .map(([field, value]) => `${field} ${JSON.stringify(value)}\n`)
      .join('');
  const header = `Content-Type: text/plain; charset=utf-8\nX-Language-Name: ${pseudoOf('Pseudo')}\nX-Direction: ltr\n`;
  const entries = messages.map(({ context, text }) => entry(context, text, pseudoOf(text)));
  writeFileSync(join(languages, `${PSEUDO}.po`), [entry('', '', header), ...entries].join('\n'));
  execFileSync(process.execPath, [join(root, 'client/web/build.mjs'), client, program('noughts.wasm')], {
    env: { ...process.env, NOUGHTS_LANGUAGES_DIR: languages },
  });
  return client;
}
