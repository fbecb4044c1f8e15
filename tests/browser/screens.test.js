import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { adminTour, SCHOOL } from './support/admin-tour.js';
import { classTour } from './support/class-tour.js';
import { classTournamentTour } from './support/class-tournament-tour.js';
import { journey } from './support/journey.js';
import { listTour } from './support/list-tour.js';
import { misfits, projectorMisfits } from './support/probes.js';
import { puzzleTour } from './support/puzzle-tour.js';
import { PHONE, PROJECTORS, WIDE } from './support/site.js';
import { tacticsTour } from './support/tactics-tour.js';
import { extrasTour, opponentsTour, standingTour, tour } from './support/tour.js';
import { tournamentTour } from './support/tournament-tour.js';

/** A folder that gets a picture of every screen, in each size and colour scheme. */
const PICTURES = process.env.NOUGHTS_SCREENSHOTS;

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** Runs in the page. Each rule has one impact, so the rules of a lesser one need not run. */
function runSeriousRules() {
  const lesser = window.axe._audit.rules.filter(({ impact }) => impact === 'minor' || impact === 'moderate');
  const rules = Object.fromEntries(lesser.map(({ id }) => [id, { enabled: false }]));
  return window.axe
    .run({ resultTypes: ['violations'], rules: { ...rules, 'target-size': { enabled: innerWidth > 360 } } })
    .then(({ violations }) => violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`));
}

async function seriousFindings(page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE);
  return page.evaluate(runSeriousRules);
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
    ...(/\/((game|review|guide|tactics\/\w+)\/|analysis)/.test(page.url()) ? await page.evaluate(misfits) : []),
  ];
}

const isProjected = (page) => page.url().endsWith('/projector');

async function findingsOnWalls(page) {
  const findings = [];
  for (const viewport of PROJECTORS) {
    await page.setViewportSize(viewport);
    findings.push(...(await page.evaluate(projectorMisfits)).map((finding) => `${viewport.width}: ${finding}`));
  }
  return findings;
}

async function photograph(screen, page) {
  for (const viewport of isProjected(page) ? [PHONE, ...PROJECTORS] : [PHONE, WIDE]) {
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
  ['tactics', tacticsTour],
  ['class lists', listTour],
  ['tournaments', tournamentTour],
  ['a class’s tournaments', classTournamentTour],
  ['classes', classTour],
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
        if (isProjected(page))
          findings.push(...(await findingsOnWalls(page)).map((finding) => `${screen}, ${finding}`));
        if (PICTURES) await photograph(screen, page);
      });
      assert.deepEqual(findings, []);
    },
    { flags },
  );
}
