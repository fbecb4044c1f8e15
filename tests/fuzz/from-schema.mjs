// For the messages target: reads the schema from standard input, writes an example of every message to the folder that
// is named, and prints the schema's words as a libFuzzer dictionary.

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const { $defs } = JSON.parse(readFileSync(0, 'utf8'));
const words = new Set();
const word = (text) => words.add(JSON.stringify(text));

/** A value that fits. With `full` it has every optional field, and `choice` picks among alternatives. */
function exampleOf(schema, full, choice) {
  const inner = (each) => exampleOf(each, full, choice);
  const pick = (all) => all[choice % all.length];
  if (schema.$ref === '#/$defs/Timestamp') return '2027-05-03T14:05:00Z';
  if (schema.$ref) return inner($defs[schema.$ref.split('/').pop()]);
  const values = 'const' in schema ? [schema.const] : schema.enum;
  if (values) {
    for (const value of values) word(JSON.stringify(value));
    return pick(values);
  }
  if (schema.properties || schema.additionalProperties) {
    const fields = Object.entries(schema.properties ?? { classic: schema.additionalProperties });
    for (const [name] of fields) word(`"${name}":`);
    const given = fields.filter(([name]) => full || schema.required?.includes(name));
    return Object.fromEntries(given.map(([name, field]) => [name, inner(field)]));
  }
  if (schema.oneOf ?? schema.anyOf) return inner(pick(schema.oneOf ?? schema.anyOf));
  if (schema.items) return Array.from({ length: schema.minItems ?? 1 }, () => inner(schema.items));
  const plain = { integer: schema.maximum ?? 1, number: 1.5, string: 'S.x', boolean: true, object: {}, null: null };
  return plain[pick([schema.type].flat())];
}

/** `start` is the lines in front of the message, and `envelope` the fields that its schema leaves out. */
function writeExamples(name, schema, start = '', envelope = {}) {
  const examples = [exampleOf(schema, false, 0), exampleOf(schema, true, 0), exampleOf(schema, true, 1)];
  examples.forEach((example, index) => {
    writeFileSync(join(process.argv[2], `${name}-${index}`), start + JSON.stringify({ ...envelope, ...example }));
  });
}

for (const [index, request] of $defs.Request.oneOf.entries()) writeExamples(`request-${index}`, request);
for (const [index, event] of $defs.Event.oneOf.entries()) writeExamples(`event-${index}`, event, 'client\n\n');
for (const [type, reply] of Object.entries($defs.Replies.properties)) {
  writeExamples(`ok-${type}`, reply, `client\n${type}\n`, { type: 'ok', id: 1 });
}
writeExamples('error', $defs.Failure, 'client\nping\n', { id: 1 });
console.log([...words].join('\n'));
