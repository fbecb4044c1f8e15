// Finds the messages in the code and the lessons.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const project = fileURLToPath(new URL('../../..', import.meta.url));

/**
 * @typedef {object} Message
 * @property {string} context Empty, a hint for translators, or `key:` and a phrase's key.
 * @property {string} text In English.
 * @property {string[]} files Where it stands, from the project's root.
 */

const QUOTED = String.raw`'(?:[^'\\\n]|\\.)*'|"(?:[^"\\\n]|\\.)*"`;
/** C++ joins literals that follow each other. */
const JOINED = String.raw`(?:"(?:[^"\\\n]|\\.)*"\s*)+`;

/**
 * Matches a call of one of `plain` with a text, or of one of `inContext` with a context and a text.
 * @param {string} plain
 * @param {string} inContext
 * @param {string} literal
 */
const calls = (plain, inContext, literal) =>
  new RegExp(String.raw`\b(?:(?:${plain})\(|(${inContext})\(\s*(${literal}),)\s*(${literal})\s*[,)]`, 'g');

const CODE = [
  { folders: ['client/web/src'], names: /\.tsx?$/, pattern: calls('t|rich', 'tIn', QUOTED) },
  {
    folders: ['common', 'views', 'proto', 'server', 'client/device', 'client/sdk', 'client/desktop'],
    names: /\.[ch]pp$/,
    pattern: calls('tr|translatable', 'trIn|phrase', JOINED),
  },
];
const LESSON_FIELDS = ['title', 'ask', 'done', 'about'];

/**
 * @param {string} folder
 * @param {RegExp} names
 * @returns {string[]}
 */
export const filesIn = (folder, names) =>
  readdirSync(join(project, folder), { recursive: true })
    .filter((name) => names.test(name) && !name.startsWith('generated'))
    .map((name) => `${folder}/${name}`)
    .sort();

/** @param {string} file */
export const textOf = (file) => readFileSync(join(project, file), 'utf8');

/** @param {string} literals */
const valueIn = (literals) =>
  [...literals.matchAll(new RegExp(QUOTED, 'g'))]
    .map(([literal]) => literal.slice(1, -1).replace(/\\.|"/g, (part) => ({ '"': '\\"', "\\'": "'" })[part] ?? part))
    .map((inside) => JSON.parse(`"${inside}"`))
    .join('');

/**
 * What a client looks the message up by. A phrase goes by its key alone, so that its English can change.
 * @param {{ context: string, text: string }} message
 */
export function sourceOf({ context, text }) {
  if (context.startsWith('key:')) return `\u0004${context.slice('key:'.length)}`;
  return context ? `${context}\u0004${text}` : text;
}

/** @returns {Message[]} Each once, in the order of their files. */
export function findMessages() {
  /** @type {Map<string, Message>} */
  const found = new Map();
  /** @type {(file: string, context: string, text: string) => void} */
  const add = (file, context, text) => {
    const message = found.get(sourceOf({ context, text })) ?? { context, text, files: [] };
    if (message.text !== text)
      throw new Error(`${context} has one text in ${message.files[0]} and another in ${file}.`);
    if (!message.files.includes(file)) message.files.push(file);
    found.set(sourceOf(message), message);
  };
  for (const { folders, names, pattern } of CODE) {
    for (const file of folders.flatMap((folder) => filesIn(folder, names))) {
      const code = textOf(file).replace(/^\s*(\/\/|\/\*\*|\* ).*/gm, '');
      for (const [, name, context = '', text] of code.matchAll(pattern)) {
        add(file, (name === 'phrase' ? 'key:' : '') + valueIn(context), valueIn(text));
      }
    }
  }
  for (const file of filesIn('assets/lessons', /\.json$/)) {
    JSON.parse(textOf(file), (field, value) => {
      if (LESSON_FIELDS.includes(field)) add(file, '', value);
      return value;
    });
  }
  return [...found.values()];
}
