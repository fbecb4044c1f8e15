// The code that docs/bots/sdk.md prints.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { Command } from '../support/command.js';
import { root } from '../support/server.js';

/** What the snippets leave to their reader, or take from the first. */
const GIVEN = `#include <cstdio>
#include <noughts/sdk.hpp>
using namespace noughts;
extern std::string token;
extern sdk::Options server;
extern sdk::Chooser choose;
`;

test("the snippets of the SDK's manual compile", async (t) => {
  const snippets = [...readFileSync(join(root, 'docs/bots/sdk.md'), 'utf8').matchAll(/```cpp\n(.*?)```/gs)];
  assert.ok(snippets.length > 0);
  const source = GIVEN + snippets.map(([, code], at) => `int snippet${at}() {\n${code}return 0;\n}\n`).join('');
  const flags = ['-std=c++20', '-fsyntax-only', `-I${root}`, `-I${join(root, 'client/sdk/include')}`, '-xc++', '-'];
  const { status, output } = await new Command(t, [process.env.CXX ?? 'c++', ...flags]).finish(source);
  assert.equal(status, 0, output);
});
