// Builds the browser client: node build.mjs OUT_DIR [MODULE]
// MODULE is the WebAssembly module, by default build/bin/noughts.wasm, which the CMake target noughts_module makes.
// noughts-rules.wasm, for the JavaScript library, lies beside it.

import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, extname, join, relative, resolve, sep } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { fail, here, lazyStyles, sources, systemFonts, target, workerScript } from './bundling.mjs';
import { icon } from './icons.mjs';
import { languages, listOfLanguages, messages, scriptOf, scriptOfAll } from './languages/for-browser.mjs';
import { libraries } from './libraries.mjs';
import { singleFile } from './single-file.mjs';

/** The home page shows the games' titles and rules, and the computer's names. */
const DESCRIBES_GAMES = /^(common\/games\/.*(descriptor|custom\.hpp)|common\/ai\/levels|views\/)/;
const compressedTypes = ['.js', '.css', '.svg', '.wasm', '.bin'];

/**
 * esbuild makes a file for each set of screens that share some code, which would cut the first visit into dozens.
 * Having every lazy screen or part import the whole app keeps the app in one.
 * @type {import('esbuild').Plugin}
 */
const wholeApp = {
  name: 'whole-app',
  setup(bundler) {
    // The path goes into the files' hashes, so it must not depend on where the sources lie.
    bundler.onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) =>
      kind === 'dynamic-import'
        ? { path: `./${relative(sources, join(resolveDir, path))}`, namespace: 'screen' }
        : null,
    );
    bundler.onLoad({ filter: /./, namespace: 'screen' }, ({ path }) => ({
      contents: `import './app/app'; export { default } from '${path}';`,
      resolveDir: sources,
    }));
  },
};

/**
 * A file of `assets/`, with a hash of its content in its name.
 * @param {string} name
 * @param {Uint8Array | string} contents
 */
function hashed(name, contents) {
  const hash = createHash('sha256').update(contents).digest('hex').slice(0, 12);
  return { path: join(assets, name.replace('.', `-${hash}.`)), contents };
}

/** @param {{ path: string }} file */
const addressOf = ({ path }) => `assets/${basename(path)}`;

/**
 * The page's own files, in memory, the name of the one that holds the app, and the app's sources.
 * @param {string} outdir
 * @param {Record<string, string>} define
 * @returns {Promise<{ files: import('esbuild').OutputFile[], app: string, appSources: string[] }>}
 */
async function bundle(outdir, define) {
  const { outputFiles, metafile } = await build({
    absWorkingDir: here,
    entryPoints: {
      noughts: 'src/app/main.ts',
      screens: 'screens.css',
    },
    outdir,
    entryNames: '[name]-[hash]',
    assetNames: '[name]-[hash]',
    chunkNames: '[name]-[hash]',
    bundle: true,
    define,
    splitting: true,
    metafile: true,
    minify: true,
    format: 'esm',
    target,
    loader: { '.svg': 'file', '.woff2': 'file' },
    plugins: [systemFonts, wholeApp, lazyStyles],
    write: false,
  });
  const [app, { inputs }] = Object.entries(metafile.outputs).find(([, file]) => 'src/app/app.tsx' in file.inputs);
  return {
    files: outputFiles,
    app: basename(app),
    appSources: Object.keys(inputs).map((path) => `client/web/${path}`),
  };
}

/**
 * Two files for each language: the messages of the first visit, and the rest.
 * @param {string[]} appSources
 */
async function languageFiles(appSources) {
  /** @param {import('./languages/sources.mjs').Message} message */
  const isFirst = ({ files }) => files.some((file) => appSources.includes(file) || DESCRIBES_GAMES.test(file));
  const inBrowser = messages.filter(({ files }) => files.some((file) => !file.startsWith('client/desktop/')));
  const [first, rest] = [inBrowser.filter(isFirst), inBrowser.filter((message) => !isFirst(message))];
  const entries = languages.map(async (language) => [
    language.tag,
    [
      hashed(`${language.tag}.js`, await scriptOf(language, first)),
      hashed(`${language.tag}-rest.js`, await scriptOf(language, rest)),
    ],
  ]);
  return Object.fromEntries(await Promise.all(entries));
}

/** The service worker's part that shows notifications, with their words in each language. */
async function pushScript() {
  const all = listOfLanguages(() => []);
  const own = await scriptOfAll(messages.filter(({ files }) => files.includes('client/web/src/push/worker.ts')));
  const code = Buffer.from(await workerScript('src/push/worker.ts'));
  return `self.words={all:JSON.parse(${all}),messages:{}};
words.language=words.all.find(([tag])=>"?"+tag===location.search)?.[0]??"en";${own}${code}`;
}

/**
 * The page, with each `{{NAME.EXT}}` replaced by the address of that asset.
 * @param {string[]} names
 * @param {string} app The name that `{{app.js}}` stands for.
 * @returns {string}
 */
function page(names, app) {
  return readFileSync(join(here, 'index.html'), 'utf8').replace(/\{\{(.+?)\}\}/g, (_, wanted) => {
    const name = wanted === 'app.js' ? app : names.find((each) => each.replace(/-\w+\./, '.') === wanted);
    return name ? `assets/${name}` : fail(`index.html asks for ${wanted}, which was not built.`);
  });
}

if (process.argv.length > 4 || !process.argv[2]) fail('usage: node build.mjs OUT_DIR [MODULE]');
const modulePath = resolve(process.argv[3] ?? join(here, '../../build/bin/noughts.wasm'));
const rulesPath = join(dirname(modulePath), 'noughts-rules.wasm');
for (const path of [modulePath, rulesPath]) {
  if (!existsSync(path)) fail(`${path} is missing. Run scripts/build, or name the module after OUT_DIR.`);
}
const out = resolve(process.argv[2]);
if (join(here, sep).startsWith(join(out, sep))) fail(`${out} holds the sources, so it cannot be emptied.`);

const assets = join(out, 'assets');
const wasm = hashed('noughts.wasm', readFileSync(modulePath));
const worker = hashed('worker.js', await workerScript('src/device/worker.ts'));
const pushWorker = hashed('push.js', await pushScript());
const weightsFolder = join(here, '../../assets/weights');
const weights = readdirSync(weightsFolder).map((name) => ({
  game: basename(name, '.bin'),
  ...hashed(name, readFileSync(join(weightsFolder, name))),
}));
/** @param {(file: (typeof weights)[0]) => string} textOf */
const weightsAs = (textOf) => JSON.stringify(Object.fromEntries(weights.map((file) => [file.game, textOf(file)])));
const forBots = await libraries(readFileSync(rulesPath));
const define = {
  RANDOM_BOT_PY: JSON.stringify(String(forBots['random_bot.py'])),
  RANDOM_BOT_MJS: JSON.stringify(String(forBots['random_bot.mjs'])),
  WEIGHTS: JSON.stringify(weightsAs(addressOf)),
  SINGLE_FILE: 'false',
  MODULE_FILE: JSON.stringify(addressOf(wasm)),
  WORKER_FILE: JSON.stringify(addressOf(worker)),
};
const [{ files: bundled, app, appSources }, download] = await Promise.all([
  bundle(assets, define),
  singleFile(
    Buffer.from(wasm.contents),
    Buffer.from(worker.contents).toString(),
    weightsAs(({ contents }) => Buffer.from(contents).toString('base64')),
  ),
]).catch((error) => fail(error.errors ? 'The client was not built.' : error.stack));
const spoken = await languageFiles(appSources);
const firstPaint = hashed(
  'first-paint.js',
  await workerScript('src/app/first-paint.ts', {
    SINGLE_FILE: 'false',
    LANGUAGES: listOfLanguages(({ tag }) => spoken[tag].map(addressOf)),
  }),
);
const needed = { files: [...bundled, firstPaint, wasm, worker, pushWorker, ...weights], languages: spoken };
// The list of all that the page needs, as JSON. Its name stands for the release, so the page's own text counts too.
const pageHash = createHash('sha256')
  .update(readFileSync(join(here, 'index.html')))
  .digest('hex')
  .slice(0, 4);
const list = hashed(
  'release.js',
  JSON.stringify(needed, (_, file) => (file.path ? addressOf(file) : file)),
);
const release = { ...list, path: list.path.replace(/\.js$/, `${pageHash}.js`) };
const files = [...needed.files, ...Object.values(spoken).flat(), release];
rmSync(out, { recursive: true, force: true });
mkdirSync(assets, { recursive: true });
for (const { path, contents } of files) {
  writeFileSync(path, contents);
  if (!compressedTypes.includes(extname(path))) continue;
  writeFileSync(`${path}.gz`, gzipSync(contents, { level: 9 }));
  // Brotli takes seconds over weights, and gains little.
  if (extname(path) !== '.bin') writeFileSync(`${path}.br`, brotliCompressSync(contents));
}
mkdirSync(join(out, 'libraries'));
for (const [name, contents] of Object.entries(forBots)) writeFileSync(join(out, 'libraries', name), contents);
const names = files.map((file) => basename(file.path));
const html = page(names, app);
const rootFiles = {
  'sw.js': await workerScript('src/browser/service-worker.ts', {
    RELEASE: JSON.stringify(addressOf(release)),
    PUSH_FILE: JSON.stringify(addressOf(pushWorker)),
  }),
  'manifest.webmanifest': JSON.stringify(JSON.parse(readFileSync(join(here, 'manifest.json'), 'utf8'))),
  'icon-192.png': icon(192, false),
  'icon-512.png': icon(512, false),
  'icon-maskable.png': icon(512, true),
  'noughts.html': download,
  // Browsers take Brotli only over https, and this file matters most on plain http.
  'noughts.html.gz': gzipSync(download, { level: 9 }),
  'index.html': html,
};
for (const [name, contents] of Object.entries(rootFiles)) writeFileSync(join(out, name), contents);
