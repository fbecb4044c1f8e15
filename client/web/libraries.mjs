// Builds what the server offers bot authors: the Python and JavaScript libraries as packages, and their examples.

import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build } from 'esbuild';
import { tarGz, zip } from './archives.mjs';
import { here, systemLicence } from './bundling.mjs';

const EXAMPLES = ['random_bot.py', 'search_bot.py', 'random_bot.mjs', 'search_bot.mjs'];

/** @param {string} path From client/. */
const read = (path) => readFileSync(join(here, '..', path));

function wheel() {
  const info = 'noughts-1.dist-info';
  const modules = readdirSync(join(here, '../python/noughts')).filter((name) => /\.py$|^py\.typed$/.test(name));
  /** @type {Record<string, Buffer>} */
  const files = {
    ...Object.fromEntries(modules.sort().map((name) => [`noughts/${name}`, read(`python/noughts/${name}`)])),
    [`${info}/LICENSE`]: read('../LICENSE'),
    [`${info}/METADATA`]: read('python/METADATA'),
    [`${info}/WHEEL`]: Buffer.from(
      'Wheel-Version: 1.0\nGenerator: noughts\nRoot-Is-Purelib: true\nTag: py3-none-any\n',
    ),
  };
  const record = Object.entries(files).map(
    ([path, bytes]) => `${path},sha256=${createHash('sha256').update(bytes).digest('base64url')},${bytes.length}\n`,
  );
  return zip({ ...files, [`${info}/RECORD`]: `${record.join('')}${info}/RECORD,,\n` });
}

/** @param {Buffer} rules */
async function npmPackage(rules) {
  const { outputFiles } = await build({
    absWorkingDir: join(here, '../javascript'),
    entryPoints: ['src/index.ts', 'src/connection.ts'],
    outdir: 'unwritten',
    bundle: true,
    packages: 'external',
    platform: 'node',
    target: 'node18',
    format: 'esm',
    tsconfigRaw: {},
    write: false,
  });
  const libc = systemLicence('wasi-libc', 'NOUGHTS_WASI_LICENCE');
  return tarGz({
    'package/package.json': read('javascript/package.json'),
    'package/LICENSE': `${read('../LICENSE')}\n\n==== It contains wasi-libc ====\n\n${libc}`,
    'package/index.d.ts': read('javascript/src/api.d.ts'),
    'package/rules.wasm': rules,
    ...Object.fromEntries(outputFiles.map(({ path, contents }) => [`package/${basename(path)}`, contents])),
  });
}

/**
 * The files by name. A name never changes, because people keep it in their lists of requirements.
 * @param {Buffer} rules The WebAssembly module of the rules alone.
 * @returns {Promise<Record<string, Buffer>>}
 */
export async function libraries(rules) {
  return {
    'noughts-1-py3-none-any.whl': wheel(),
    'noughts.tgz': await npmPackage(rules),
    ...Object.fromEntries(EXAMPLES.map((name) => [name, read(`examples/${name}`)])),
  };
}
