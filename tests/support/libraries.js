// The libraries for bots, installed from a running server into an empty folder, as their users do it.

import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { root, scratchDir } from './server.js';

export const PYTHON = process.env.PYTHON ?? '/usr/bin/python3';

const run = (cwd, file, ...args) => promisify(execFile)(file, args, { cwd });

/** Each has a `folder`, the `runner` of a script that lies there, and the scripts' `extension`. */
export const LIBRARIES = {
  // No registry is asked: websockets is the system's, and ws is the tests' own.
  async Python(site) {
    const folder = scratchDir();
    const runner = join(folder, '.venv/bin/python');
    await run(folder, PYTHON, '-m', 'venv', '--system-site-packages', '--without-pip', '.venv');
    const wheel = `${site}/api/libraries/noughts-1-py3-none-any.whl`;
    await run(folder, runner, '-m', 'pip', '--isolated', 'install', '--no-index', '--no-cache-dir', wheel);
    return { folder, runner, extension: 'py' };
  },
  async JavaScript(site) {
    const folder = scratchDir();
    writeFileSync(join(folder, 'package.json'), '{}');
    const flags = ['--install-links', '--no-audit', '--no-update-notifier', '--cache=cache', `--registry=${site}/api/`];
    await run(folder, 'npm', 'install', ...flags, join(root, 'node_modules/ws'), `${site}/api/libraries/noughts.tgz`);
    return { folder, runner: process.execPath, extension: 'mjs' };
  },
};
