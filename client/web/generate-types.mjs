// Writes src/generated/protocol.ts from the protocol's schema. Only the type checker reads it.
// Usage: generate-types.mjs [PROGRAM], where the program is the build's target print-schema.

import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { compile } from 'json-schema-to-typescript';

const program = process.argv[2] ?? 'build/bin/print-schema';

/** @type {{ $defs: Record<string, import('json-schema-to-typescript').JSONSchema> }} */
const { $defs } = JSON.parse(execFileSync(program, { encoding: 'utf8' }));

// Only what the root refers to gets a type, and no message refers to `Replies`.
const properties = Object.fromEntries(Object.keys($defs).map((name) => [name, { $ref: `#/$defs/${name}` }]));
const types = await compile({ type: 'object', properties, $defs }, 'Protocol', {
  additionalProperties: false,
  bannerComment: '// Generated from the schema by generate-types.mjs.',
});

const folder = new URL('src/generated/', import.meta.url);
mkdirSync(folder, { recursive: true });
writeFileSync(new URL('protocol.ts', folder), types);
