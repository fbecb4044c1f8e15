// Builds "Download the game": one HTML file that holds all that plays without a server.

import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build } from 'esbuild';
import { fail, here, lazyStyles, systemFonts, systemLicence, target } from './bundling.mjs';
import { listOfLanguages, messages, scriptOfAll } from './languages/for-browser.mjs';

/** @param {string} name */
const packageLicence = (name) => readFileSync(join(here, 'node_modules', name, 'LICENSE'), 'utf8');

/** The file is passed on by itself, so it carries the notices of all that it contains. */
function licences() {
  const parts = [
    ['Comic Neue', systemLicence('fonts-comic-neue', 'NOUGHTS_FONT_LICENCE')],
    ['Highway', systemLicence('libhwy-dev', 'NOUGHTS_HIGHWAY_LICENCE')],
    ['wasi-libc', systemLicence('wasi-libc', 'NOUGHTS_WASI_LICENCE')],
    ...['preact', '@preact/signals', '@preact/signals-core', '@messageformat/runtime'].map((name) => [
      name,
      packageLicence(name),
    ]),
  ];
  const notices = parts.map(([name, text]) => `==== It contains ${name} ====\n\n${text}`);
  return [readFileSync(join(here, '../../LICENSE'), 'utf8'), ...notices].join('\n\n');
}

/**
 * The scripts and style sheets, by name, with fonts and pictures inside them, and the sources that went into them.
 * @param {Record<string, string>} define
 */
async function bundle(define) {
  const { outputFiles, metafile } = await build({
    absWorkingDir: here,
    entryPoints: {
      noughts: 'src/single-file/main.tsx',
      'first-paint': 'src/app/first-paint.ts',
      screens: 'screens.css',
    },
    outdir: 'unwritten',
    bundle: true,
    define,
    metafile: true,
    minify: true,
    format: 'esm',
    target,
    loader: { '.svg': 'dataurl', '.woff2': 'dataurl' },
    plugins: [systemFonts, lazyStyles],
    write: false,
  });
  return {
    files: Object.fromEntries(outputFiles.map(({ path, text }) => [basename(path), text])),
    used: Object.keys(metafile.outputs['unwritten/noughts.js'].inputs).map((path) => `client/web/${path}`),
  };
}

/** @param {string} code */
const hashSource = (code) => `'sha256-${createHash('sha256').update(code).digest('base64')}'`;

/**
 * @param {Buffer} module The WebAssembly module.
 * @param {string} worker The script of the worker that runs it.
 * @param {string} weights Each game's weights in Base64, as JSON.
 * @returns {Promise<string>}
 */
export async function singleFile(module, worker, weights) {
  const { files, used } = await bundle({
    SINGLE_FILE: 'true',
    LANGUAGES: listOfLanguages(() => []),
    MODULE_BASE64: JSON.stringify(module.toString('base64')),
    WORKER_SCRIPT: JSON.stringify(worker),
    WEIGHTS: JSON.stringify(weights),
  });
  const style = files['noughts.css'] + files['screens.css'];
  /** @param {string} file */
  const isInside = (file) => used.includes(file) || /^(assets|common|views|client\/device)\//.test(file);
  // The file is passed on, so it holds every language.
  const words = await scriptOfAll(messages.filter((message) => message.files.some(isInside)));
  const [firstPaint, app] = [files['first-paint.js'] + words, files['noughts.js']];
  // esbuild escapes closing tags, but this too would change where a browser finds the script's end.
  if ((firstPaint + app).includes('<!--')) fail('The single file cannot hold a script that contains "<!--".');
  /** @type {Record<string, string>} */
  const parts = {
    policy: [
      "default-src 'none'",
      `script-src ${hashSource(firstPaint)} ${hashSource(app)} 'wasm-unsafe-eval'`,
      `style-src ${hashSource(style)}`,
      'img-src data:',
      'font-src data:',
      'worker-src blob:',
      "base-uri 'none'",
      "form-action 'none'",
    ].join('; '),
    logo: `data:image/svg+xml;base64,${readFileSync(join(here, '../../assets/art/logo.svg'), 'base64')}`,
    licences: `<template id="licences">${licences().replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</template>`,
    code: `<style>${style}</style>\n<script>${firstPaint}</script>\n<script type="module">${app}</script>`,
  };
  const page = readFileSync(join(here, 'single-file.html'), 'utf8');
  return page.replace(/(?:<!--)?\{\{(\w+)\}\}(?:-->)?/g, (_, name) => parts[name]);
}
