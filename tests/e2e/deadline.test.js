// The deadline that scripts/test gives each test file.

import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { Command } from '../support/command.js';
import { root, scratchDir } from '../support/server.js';

test('a test file that is blocked for ever fails by name, and what it has started ends', async (t) => {
  const file = join(scratchDir(), 'stuck.test.cjs');
  // The runner waits for the file's output to close, which `sleep` holds open for as long as it lives.
  writeFileSync(file, `require('child_process').execSync('sleep 600; true', { stdio: 'inherit' });`);
  const words = [process.execPath, '--require', join(root, 'tests/support/deadline.cjs'), '--test', file];
  const env = { NOUGHTS_TEST_SECONDS: '0.5', NODE_TEST_CONTEXT: undefined };
  const { status, output } = await new Command(t, words, env).finish();
  assert.equal(status, 1, output);
  assert.match(output, /stuck\.test\.cjs has hung/);
});
