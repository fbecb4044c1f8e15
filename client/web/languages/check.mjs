// Fails on text that bypasses the catalogue, a missing message, or a translation whose arguments differ.
// With --files, it checks only the languages' files: node check.mjs [--files]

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

const code = process.argv[2] === '--files' ? [] : filesIn('client/web/src', /(?<!\.d)\.tsx?$/);
const faults = code.flatMap((file) => bypassesIn(file, textOf(file)));
try {
  faults.push(...faultsOfLanguages());
} catch (error) {
  faults.push(error.message);
}
for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
