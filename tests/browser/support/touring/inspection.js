// All that the tour asks of a screen.

import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tokensOf } from '../../../../client/web/languages/catalogue.mjs';
import { languages, messages } from '../../../../client/web/languages/for-browser.mjs';
import { misfits } from '../probes.js';
import { interpret } from './interpreter.js';
import { cutOff, leftInEnglish, noteUsersText, wronglyTurned } from './text-checks.js';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** Runs in the page. Each rule has one impact, so the rules of a lesser one need not run. */
function runSeriousRules() {
  const lesser = window.axe._audit.rules.filter(({ impact }) => impact === 'minor' || impact === 'moderate');
  const rules = Object.fromEntries(lesser.map(({ id }) => [id, { enabled: false }]));
  return window.axe
    .run({ resultTypes: ['violations'], rules: { ...rules, 'target-size': { enabled: innerWidth > 360 } } })
    .then(({ violations }) => violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`));
}

export async function seriousFindings(page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE);
  return page.evaluate(runSeriousRules);
}

/** Such as "GIF". */
function latinWordsOf({ patterns }) {
  const text = [...patterns.values()].flatMap((pattern) => tokensOf(pattern).map(({ value }) => value ?? '')).join(' ');
  return [...new Set(text.replace(/<\/?\w+>/g, ' ').match(/[a-z]{2,}/gi))];
}

const ENGLISH_TEXTS = messages.map(({ text }) => text).filter((text) => text.length < 40);

/** Has the site's visitors ask for the language `tag`. Returns what finds the faults of a page as it stands. */
export function inspectIn(site, tag) {
  interpret(site, tag, `(${noteUsersText})(${JSON.stringify(ENGLISH_TEXTS)})`);
  const language = languages.find((each) => each.tag === tag);
  const showsEnglishUp = new Intl.Locale(tag).maximize().script !== 'Latn';
  const kept = language && showsEnglishUp ? latinWordsOf(language) : [];
  return async (page) => {
    const { lang, isTooWide } = await page.evaluate(async () => {
      await document.fonts.ready;
      return { lang: document.documentElement.lang, isTooWide: document.documentElement.scrollWidth > innerWidth };
    });
    const hasBoard = /\/((game|review|guide|tactics\/\w+)\/|analysis)/.test(page.url());
    const findings = await Promise.all([
      lang === tag ? [] : `the page is in ${lang}`,
      isTooWide ? 'scrolls sideways' : [],
      hasBoard ? page.evaluate(misfits) : [],
      page.evaluate(cutOff),
      showsEnglishUp ? page.evaluate(leftInEnglish, kept) : [],
      language?.rightToLeft ? page.evaluate(wronglyTurned) : [],
    ]);
    return findings.flat();
  };
}
