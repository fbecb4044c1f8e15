// What the builds of the site, the single file and the libraries share.

import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import subsetFont from 'subset-font';

export const here = dirname(fileURLToPath(import.meta.url));
export const sources = join(here, 'src');
const fontDir = resolve(process.env.NOUGHTS_FONT_DIR || '/usr/share/fonts-comic-neue/woff2');
export const target = ['es2022', 'chrome111', 'firefox121', 'safari16.4'];

/**
 * @param {string} reason
 * @returns {never}
 */
export function fail(reason) {
  console.error(reason);
  process.exit(1);
}

/**
 * The licence of a part of the system, from Debian's package unless `variable` names another file.
 * @param {string} debianPackage
 * @param {string} variable
 */
export function systemLicence(debianPackage, variable) {
  const path = process.env[variable] || `/usr/share/doc/${debianPackage}/copyright`;
  if (!existsSync(path)) fail(`${path} is missing. Install ${debianPackage}, or set ${variable} to its licence file.`);
  return readFileSync(path, 'utf8');
}

/** What a first visit needs of a font, in Western European languages. theme.css gives the same ranges. */
const COMMON_LETTERS = /[ -~\u00a0¡«·»½¿-ÏÑ-Üß-ïñ-öù-üŒœ–—‘-„…−]/g;

/**
 * Finds the style sheets' `font:NAME` addresses among the system's fonts. `font:common/NAME` has only the common letters.
 * @type {import('esbuild').Plugin}
 */
export const systemFonts = {
  name: 'system-fonts',
  setup(bundler) {
    bundler.onResolve({ filter: /^font:/ }, (address) => {
      const path = join(fontDir, address.path.replace(/^font:(common\/)?/, ''));
      if (existsSync(path))
        return address.path.includes('/')
          ? { path: address.path.slice('font:'.length), namespace: 'subset', pluginData: path }
          : { path };
      const text = `${path} is missing. Install fonts-comic-neue, or set NOUGHTS_FONT_DIR to its woff2 folder.`;
      return { errors: [{ text }] };
    });
    bundler.onLoad({ filter: /./, namespace: 'subset' }, async ({ pluginData: path }) => {
      const letters = String.fromCharCode(...Array(0x2300).keys())
        .match(COMMON_LETTERS)
        .join('');
      return {
        contents: await subsetFont(readFileSync(path), letters, { targetFormat: 'woff2' }),
        loader: bundler.initialOptions.loader['.woff2'],
      };
    });
  },
};

/**
 * Makes `screens.css` of each feature's CSS files that first-visit.css does not import. Those of forms/ and ui/ go
 * first, so that a feature can override them.
 * @type {import('esbuild').Plugin}
 */
export const lazyStyles = {
  name: 'lazy-styles',
  setup(bundler) {
    const firstVisit = readFileSync(join(sources, 'app/first-visit.css'), 'utf8');
    const features = readdirSync(sources, { withFileTypes: true }).filter((entry) => entry.isDirectory());
    const contents = [...new Set(['forms', 'ui', ...features.map(({ name }) => name).sort()])]
      .flatMap((feature) =>
        readdirSync(join(sources, feature))
          .sort()
          .map((file) => `../${feature}/${file}`),
      )
      .filter((path) => path.endsWith('.css') && !path.startsWith('../app/') && !firstVisit.includes(path))
      .map((path) => `@import "${path}";`)
      .join('');
    bundler.onResolve({ filter: /screens\.css$/ }, ({ kind }) =>
      kind === 'entry-point' ? { path: 'screens.css', namespace: 'styles' } : null,
    );
    bundler.onLoad({ filter: /./, namespace: 'styles' }, () => ({
      contents,
      loader: 'css',
      resolveDir: join(sources, 'app'),
    }));
  },
};

/**
 * A worker's script, in one piece.
 * @param {string} source
 * @param {Record<string, string>} define
 */
export async function workerScript(source, define = {}) {
  const options = { absWorkingDir: here, entryPoints: [source], define, bundle: true, minify: true, target };
  return (await build({ ...options, write: false })).outputFiles[0].contents;
}
