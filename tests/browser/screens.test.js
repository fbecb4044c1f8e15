import assert from 'node:assert/strict';
import { join } from 'node:path';
import axe from 'axe-core';
import { adminTour, SCHOOL } from './support/admin-tour.js';
import { journey } from './support/journey.js';
import { misfits } from './support/probes.js';
import { puzzleTour } from './support/puzzle-tour.js';
import { PHONE, WIDE } from './support/site.js';
import { extrasTour, opponentsTour, standingTour, tour } from './support/tour.js';

/** A folder that gets a picture of every screen, in each size and colour scheme. */
const PICTURES = process.env.NOUGHTS_SCREENSHOTS;

async function seriousFindings(page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() =>
    window.axe.run({ resultTypes: ['violations'], rules: { 'target-size': { enabled: innerWidth > 360 } } }),
  );
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
}

async function dress(page, colorScheme, viewport) {
  await Promise.all([page.emulateMedia({ colorScheme }), page.setViewportSize(viewport)]);
  await page.locator(`html[data-theme=${colorScheme}]`).waitFor();
}

async function findingsOn(page) {
  const tooWide = await page.evaluate(() => document.documentElement.scrollWidth > innerWidth);
  return [
    ...(await seriousFindings(page)),
    ...(tooWide ? ['scrolls sideways'] : []),
    ...(/\/(game|review|guide)\//.test(page.url()) ? await page.evaluate(misfits) : []),
  ];
}

async function photograph(screen, page) {
  for (const viewport of [PHONE, WIDE]) {
    for (const scheme of ['dark', 'light']) {
      await dress(page, scheme, viewport);
      await page.screenshot({ path: join(PICTURES, `${screen}-${viewport.width}-${scheme}.png`) });
    }
  }
}

for (const [subject, walk, flags] of [
  ['playing', tour],
  ['standing', standingTour],
  ['the computer, bots and challenges', opponentsTour],
  ['matches, replays, watching, settings and the guide', extrasTour],
  ['the puzzle', puzzleTour],
  ['running a server', adminTour, SCHOOL],
]) {
  journey(
    `every screen of ${subject} fits and has nothing serious for axe, dark on a phone and light wide`,
    async (site) => {
      const findings = [];
      await walk(site, async (screen, page) => {
        for (const [scheme, viewport] of [
          ['dark', PHONE],
          ['light', WIDE],
        ]) {
          await dress(page, scheme, viewport);
          findings.push(...(await findingsOn(page)).map((finding) => `${screen}, ${scheme}: ${finding}`));
        }
        if (PICTURES) await photograph(screen, page);
      });
      assert.deepEqual(findings, []);
    },
    { flags },
  );
}
