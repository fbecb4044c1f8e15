// The links between the Markdown files, and the paths by which other files refer to the manual. scripts/lint runs this.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('../..', import.meta.url)));

const git = (...words) => execFileSync('git', words, { encoding: 'utf8' }).trimEnd().split('\n');
const pages = git('ls-files', '--cached', '--others', '--exclude-standard', '*.md');
const proseOf = (page) => readFileSync(page, 'utf8').replace(/^```.*?^```$/gms, '');

/** The anchors that GitHub makes from a page's headings. */
function anchorsOf(page) {
  return [...proseOf(page).matchAll(/^#+ (.*)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
}

/** A page's relative links and images, with paths from the repository's root. */
function linksOf(page) {
  return [...proseOf(page).matchAll(/(?:\]\(|src=")(?!\w+:)([^)"#]*)(?:#([^)"]*))?/g)].map(([, path, anchor]) => ({
    page,
    target: path ? join(dirname(page), path) : page,
    anchor,
  }));
}

test('every relative link leads to a file, and to a heading if it names one', () => {
  const resolves = ({ target, anchor }) => existsSync(target) && (!anchor || anchorsOf(target).includes(anchor));
  const broken = pages.flatMap(linksOf).filter((link) => !resolves(link));
  assert.deepEqual(broken, []);
});

test("the manual's index lists every page", () => {
  const listed = linksOf('docs/README.md').map(({ target }) => target);
  const unlisted = pages.filter((page) => page.startsWith('docs/') && !listed.includes(page));
  assert.deepEqual(unlisted, ['docs/README.md']);
});

test('every page that a comment, script or test names exists', () => {
  const mentions = git('grep', '--untracked', '-IoE', 'docs/[A-Za-z0-9/-]+\\.md');
  const broken = mentions.filter((mention) => !existsSync(mention.split(':')[1]));
  assert.deepEqual(broken, []);
});
