// Writes the messages that the desktop client embeds: node for-desktop.mjs OUT.json

import { writeFileSync } from 'node:fs';
import { readLanguages } from './catalogue.mjs';
import { findMessages } from './sources.mjs';

const messages = findMessages().filter(({ files }) => files.some((file) => !file.startsWith('client/web/')));
const languages = readLanguages(messages).map(({ tag, name, rightToLeft, patterns }) => [
  tag,
  { name, rightToLeft, messages: Object.fromEntries(patterns) },
]);
writeFileSync(process.argv[2], JSON.stringify(Object.fromEntries(languages)));
