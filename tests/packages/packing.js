// Makes packages of the programs that are built, and runs what handles them.

import assert from 'node:assert/strict';
import { execFile, spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { root, scratchDir } from '../support/server.js';

export const PATH = `${process.env.PATH}:/usr/sbin:/sbin`;

/** Runs a program to a good end, and gives its output. */
export async function run([file, ...words], options = {}) {
  return (await promisify(execFile)(file, words, { env: { ...process.env, PATH }, ...options })).stdout;
}

/** False if this command succeeds, and otherwise the reason for skipping a test that `needs` it to. */
export function unless(needs, [file, ...words]) {
  const { status, stderr, error } = spawnSync(file, words, { env: { ...process.env, PATH }, encoding: 'utf8' });
  return status !== 0 && `it needs ${needs}: ${(error?.message ?? stderr).trim()}`;
}

export const notDebian = unless('Debian or Ubuntu', ['dpkg-query', '--version']);

/** The path of a new package of this component, quickly compressed. */
export async function pack(generator, component, version) {
  const folder = scratchDir();
  const flags = ['-D', `CPACK_COMPONENTS_ALL=${component}`, '-D', 'CPACK_DEBIAN_COMPRESSION_TYPE=gzip'];
  if (version) flags.push('-D', `CPACK_DEBIAN_PACKAGE_VERSION=${version}`);
  await run(['cpack', '--config', join(root, 'build/CPackConfig.cmake'), '-B', folder, '-G', generator, ...flags]);
  const files = readdirSync(folder).filter((name) => /\.(deb|tar\.(gz|zst))$/.test(name));
  assert.equal(files.length, 1);
  return join(folder, files[0]);
}
