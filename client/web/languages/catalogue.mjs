// Reads the languages' PO files.

import { readdirSync, readFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { parse } from '@messageformat/parser';
import { po } from 'gettext-parser';
import { project, sourceOf } from './sources.mjs';

/**
 * @typedef {import('./sources.mjs').Message} Message
 * @typedef {object} Language
 * @property {string} tag
 * @property {string} name Its own name for itself.
 * @property {boolean} rightToLeft
 * @property {Map<string, string>} patterns By `sourceOf`. A message that is not translated is left out.
 */

export const folder = resolve(process.env.NOUGHTS_LANGUAGES_DIR || join(project, 'assets/languages'));

/** @param {string} tag */
export const pathOf = (tag) => join(folder, `${tag}.po`);

export const TAG = /^[a-z]{2,3}(-[A-Z][a-z]{3})?(-[A-Z]{2}|-\d{3})?$/;

export const tags = () =>
  readdirSync(folder)
    .filter((name) => name.endsWith('.po'))
    .map((name) => basename(name, '.po'))
    .sort();

/** @param {string} tag */
export function readPo(tag) {
  try {
    if (!TAG.test(tag)) throw new Error('Name it by its language tag, such as pt-BR.');
    return po.parse(new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(pathOf(tag))), { validation: true });
  } catch (error) {
    throw new Error(`${pathOf(tag)} cannot be read. ${error.message}`);
  }
}

/**
 * Every token of a pattern, with those in the branches of plurals. `#` gets its plural's argument as `arg`.
 * @param {string} pattern
 */
export function tokensOf(pattern) {
  /** @type {(tokens: any[], counted?: string) => any[]} */
  const flatten = (tokens, counted) =>
    tokens.flatMap((token) => [
      token.type === 'octothorpe' ? { ...token, arg: counted } : token,
      ...(token.cases ?? []).flatMap((branch) => flatten(branch.tokens, token.arg)),
    ]);
  return flatten(parse(pattern, { strictPluralKeys: false }));
}

/**
 * The names of a pattern's arguments, and of its tags as `<name>`, sorted.
 * @param {string} pattern
 * @returns {string[]}
 */
export const partsOf = (pattern) =>
  [
    ...new Set([
      ...tokensOf(pattern).flatMap(({ arg }) => arg ?? []),
      ...[...pattern.matchAll(/<(\w+)>.*?<\/\1>/g)].map(([, tag]) => `<${tag}>`),
    ]),
  ].sort();

/**
 * Why a translation cannot stand for its English, or nothing.
 * @param {string} tag
 * @param {string} english
 * @param {string} pattern
 * @returns {string | undefined}
 */
function faultOf(tag, english, pattern) {
  let tokens;
  try {
    tokens = tokensOf(pattern);
  } catch (error) {
    return error.message;
  }
  const [wanted, given] = [english, pattern].map((each) => partsOf(each).join(', ') || 'none');
  if (wanted !== given) return `Its arguments and tags are ${given}, but the English has ${wanted}.`;
  for (const { type, arg, cases } of tokens) {
    if (type === 'function' || type === 'select') return `Write {${arg}} with no type, or as a plural.`;
    if (!cases) continue;
    const rules = new Intl.PluralRules(tag, { type: type === 'plural' ? 'cardinal' : 'ordinal' });
    const forms = rules.resolvedOptions().pluralCategories;
    const keys = cases.map(({ key }) => key);
    const unknown = keys.find((key) => !key.startsWith('=') && !forms.includes(key));
    if (unknown) return `${tag} has no form "${unknown}", only ${forms.join(', ')}.`;
    if (!keys.includes('other')) return `{${arg}} lacks the form "other".`;
  }
  return undefined;
}

/**
 * @param {string} tag
 * @param {Message[]} messages
 * @returns {Language}
 */
function readLanguage(tag, messages) {
  const { headers, translations } = readPo(tag);
  const [name, direction] = [headers?.['X-Language-Name'], headers?.['X-Direction']];
  const faults = [];
  if (!name) faults.push("Give the language's own name in the header X-Language-Name.");
  if (direction !== 'ltr' && direction !== 'rtl') faults.push('Give ltr or rtl in the header X-Direction.');
  const patterns = new Map();
  for (const message of messages) {
    const entry = translations[message.context]?.[message.text];
    if (!entry?.msgstr[0] || entry.comments?.flag?.includes('fuzzy')) continue;
    const fault = faultOf(tag, message.text, entry.msgstr[0]);
    if (fault) faults.push(`"${message.text}": ${fault}`);
    patterns.set(sourceOf(message), entry.msgstr[0]);
  }
  if (faults.length > 0) throw new Error(faults.map((fault) => `${pathOf(tag)}: ${fault}`).join('\n'));
  return { tag, name, rightToLeft: direction === 'rtl', patterns };
}

/**
 * English, then each language that has a file. It throws, with every fault, at the first file that has any.
 * @param {Message[]} messages
 * @returns {Language[]}
 */
export function readLanguages(messages) {
  const patterns = new Map(messages.map((message) => [sourceOf(message), message.text]));
  return [
    { tag: 'en', name: 'English', rightToLeft: false, patterns },
    ...tags().map((tag) => readLanguage(tag, messages)),
  ];
}
