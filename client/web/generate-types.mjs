// Writes src/generated/protocol.ts from the protocol's schema. Only the type checker reads it.

import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { compile } from 'json-schema-to-typescript';

/** @type {{ $defs: Record<string, import('json-schema-to-typescript').JSONSchema> }} */
const { $defs } = JSON.parse(readFileSync(new URL('../../proto/schema.json', import.meta.url), 'utf8'));

// Only what the root refers to gets a type, and no message refers to `Replies`.
const properties = Object.fromEntries(Object.keys($defs).map((name) => [name, { $ref: `#/$defs/${name}` }]));
const types = await compile({ type: 'object', properties, $defs }, 'Protocol', {
  additionalProperties: false,
  bannerComment: '// Generated from proto/schema.json by generate-types.mjs.',
});

const folder = new URL('src/generated/', import.meta.url);
mkdirSync(folder, { recursive: true });
writeFileSync(new URL('protocol.ts', folder), types);
