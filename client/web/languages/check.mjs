// Fails on text that bypasses the catalogue, a missing message, or a translation whose arguments differ.
// With FOLDERs of client/web/src, it only looks for bypasses there: node check.mjs [FOLDER…]

import { basename } from 'node:path';
import { bypassesIn } from './bypasses.mjs';
import { pathOf, readLanguages, readPo } from './catalogue.mjs';
import { filesIn, findMessages, sourceOf, textOf } from './sources.mjs';

/** @returns {string[]} */
function faultsOfLanguages() {
  const messages = findMessages();
  return readLanguages(messages)
    .slice(1)
    .flatMap(({ tag, patterns }) => {
      const missing = messages.filter((message) => !patterns.has(sourceOf(message)));
      const entries = Object.values(readPo(tag).translations).flatMap(Object.values);
      const unused = entries.filter(
        ({ msgctxt = '', msgid }) => msgid && !patterns.has(sourceOf({ context: msgctxt, text: msgid })),
      );
      if (missing.length > 0) return missing.map(({ text }) => `${pathOf(tag)}: "${text}" is not translated.`);
      return unused.map(({ msgid }) => `${pathOf(tag)}: "${msgid}" is not in the code. Run update.mjs.`);
    });
}

const folders = process.argv.slice(2).map((folder) => `client/web/src/${basename(folder)}`);
const faults = (folders.length > 0 ? folders : ['client/web/src'])
  .flatMap((folder) => filesIn(folder, /(?<!\.d)\.tsx?$/))
  .flatMap((file) => bypassesIn(file, textOf(file)));
try {
  if (folders.length === 0) faults.push(...faultsOfLanguages());
} catch (error) {
  faults.push(error.message);
}
for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
