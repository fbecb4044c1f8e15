// What is committed is enough to build and install a server. ccache has its objects from the checkout's own build.

import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { Command } from '../support/command.js';
import { root, scratchDir } from '../support/server.js';
import { run, unless } from './packing.js';
import { Visitor } from './visit.js';

const skip = unless('a git checkout', ['git', '-C', root, 'rev-parse', 'HEAD']);

test('a server built from a clone and installed serves the page and a game once the clone is gone', {
  skip,
}, async (t) => {
  const [clone, prefix] = [join(scratchDir(), 'noughts'), scratchDir()];
  await run(['git', 'clone', '--depth=1', pathToFileURL(root).href, clone]);
  await run(['scripts/serve', '--version'], { cwd: clone });
  await run(['cmake', '--install', 'build', '--component', 'server', '--prefix', prefix], { cwd: clone });
  rmSync(clone, { recursive: true });

  const server = new Command(t, [join(prefix, 'bin/noughts-server'), '--listen', '0', '--data', scratchDir()]);
  const visitor = await Visitor.of(server);
  await visitor.loadsThePage();
  await visitor.playsAGame();
});
