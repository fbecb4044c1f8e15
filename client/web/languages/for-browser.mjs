// Compiles the languages into scripts for the browser, each of which adds messages to the global `words`.

import MessageFormat from '@messageformat/core';
import compileModule from '@messageformat/core/lib/compile-module.js';
import { build, transform } from 'esbuild';
import { here, target } from '../bundling.mjs';
import { readLanguages, tokensOf } from './catalogue.mjs';
import { findMessages, sourceOf, textOf } from './sources.mjs';

/**
 * @typedef {import('./sources.mjs').Message} Message
 * @typedef {import('./catalogue.mjs').Language} Language
 */

const { code } = await transform(textOf('client/web/src/language/id.ts'), { loader: 'ts' });
/** @type {{ idOf(source: string): string }} */
const { idOf } = await import(`data:text/javascript,${encodeURIComponent(code)}`);

export const messages = findMessages();
export const languages = readLanguages(messages);

/** @type {Map<string, string>} */
const textsById = new Map();
for (const message of messages) {
  const id = idOf(sourceOf(message));
  if (textsById.has(id)) throw new Error(`"${message.text}" has the id of "${textsById.get(id)}". Give it a context.`);
  textsById.set(id, message.text);
}

/**
 * Sends every argument through `words.show`, which formats numbers and isolates names.
 * @param {string} pattern
 */
const showing = (pattern) =>
  tokensOf(pattern)
    .filter(({ type }) => type === 'argument' || type === 'octothorpe')
    .reduceRight((text, { type, arg, ctx }) => {
      const end = type === 'argument' ? text.indexOf('}', ctx.offset) : ctx.offset;
      return `${text.slice(0, ctx.offset)}{${arg}, show}${text.slice(end + 1)}`;
    }, pattern);

/**
 * The page has the English of each message, so a script needs only translations, and English that has arguments.
 * @param {Language} language
 * @param {Message[]} wanted
 * @returns {Promise<string>}
 */
export async function scriptOf({ tag, patterns }, wanted) {
  const [plain, compiled] = [{}, { en: {}, [tag]: {} }];
  for (const message of wanted) {
    const source = sourceOf(message);
    const pattern = patterns.get(source) ?? message.text;
    const tokens = tokensOf(pattern);
    if (tokens.some(({ arg }) => arg)) compiled[patterns.has(source) ? tag : 'en'][idOf(source)] = showing(pattern);
    else if (pattern !== message.text) plain[idOf(source)] = tokens.map(({ value }) => value).join('');
  }
  const format = new MessageFormat([tag, 'en'], { customFormatters: { show: (value) => words.show(value) } });
  const contents = `${compileModule(format, compiled).replace('export default', 'const compiled =')};
    Object.assign(words.messages, ${JSON.stringify(plain)}, ...Object.values(compiled));`;
  const options = { stdin: { contents, resolveDir: here }, bundle: true, minify: true, charset: 'utf8', target };
  return (await build({ ...options, write: false })).outputFiles[0].text;
}

/**
 * The text of `LANGUAGES` in first-paint.ts.
 * @param {(language: Language) => string[]} filesOf
 */
export const listOfLanguages = (filesOf) =>
  JSON.stringify(
    JSON.stringify(languages.map((each) => [each.tag, each.name, each.rightToLeft ? 'rtl' : 'ltr', ...filesOf(each)])),
  );

/**
 * Code that puts in `words` those of the `wanted` messages that are in `words.language`, whichever that is.
 * @param {Message[]} wanted
 */
export async function scriptOfAll(wanted) {
  const cases = await Promise.all(
    languages.map(async (each) => `if(words.language===${JSON.stringify(each.tag)})${await scriptOf(each, wanted)}`),
  );
  return cases.join('');
}
