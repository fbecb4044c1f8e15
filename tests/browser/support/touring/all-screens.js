// The tour of all screens, in any language.

import assert from 'node:assert/strict';
import { join } from 'node:path';
import { adminTour, SCHOOL } from '../admin-tour.js';
import { classTour } from '../class-tour.js';
import { classTournamentTour } from '../class-tournament-tour.js';
import { journey } from '../journey.js';
import { listTour } from '../list-tour.js';
import { projectorMisfits } from '../probes.js';
import { puzzleTour } from '../puzzle-tour.js';
import { PROJECTORS } from '../site.js';
import { tacticsTour } from '../tactics-tour.js';
import { extrasTour, opponentsTour, standingTour, tour } from '../tour.js';
import { tournamentTour } from '../tournament-tour.js';
import { inspectIn, seriousFindings } from './inspection.js';
import { cutOff } from './text-checks.js';

export const NARROW = { width: 320, height: 568 };

/** A folder that gets a picture of every screen, in each size and colour scheme. */
const PICTURES = process.env.NOUGHTS_SCREENSHOTS;

const WALKS = [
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
];

async function dress(page, colorScheme, viewport) {
  await page.setViewportSize(viewport);
  await page.emulateMedia({ colorScheme });
  // The page hears of the scheme with its next frame, if one comes. settings.test.js checks that it follows.
  await page.evaluate((theme) => {
    document.documentElement.dataset.theme = theme;
    return new Promise((resolve) => {
      requestAnimationFrame(() => setTimeout(resolve));
      setTimeout(resolve, 1000);
    });
  }, colorScheme);
}

const isProjected = (page) => page.url().endsWith('/projector');

async function findingsOnWalls(page) {
  const findings = [];
  for (const viewport of PROJECTORS) {
    await page.setViewportSize(viewport);
    const found = [...(await page.evaluate(projectorMisfits)), ...(await page.evaluate(cutOff))];
    findings.push(...found.map((finding) => `${viewport.width}: ${finding}`));
  }
  return findings;
}

async function photograph(name, page, viewports) {
  for (const viewport of isProjected(page) ? [viewports[0], ...PROJECTORS] : viewports) {
    for (const scheme of ['dark', 'light']) {
      await dress(page, scheme, viewport);
      await page.screenshot({ path: join(PICTURES, `${name}-${viewport.width}-${scheme}.png`) });
    }
  }
}

/**
 * Makes a test of each walk, in the language `tag`. Each stop is checked in all `looks`, of which each has a `scheme`
 * and a `viewport`. Axe costs more than all else, so it runs only in a look that has `axe`.
 */
export function tourAllScreens(tag, looks, webDir) {
  const viewports = looks.map(({ viewport }) => viewport);
  for (const [subject, walk, flags] of WALKS) {
    const steps = async (site) => {
      const findingsOn = inspectIn(site, tag);
      const findings = [];
      await walk(site, async (screen, page) => {
        const note = (found) => findings.push(...found.map((finding) => `${screen}, ${finding}`));
        for (const { scheme, viewport, axe } of looks) {
          await dress(page, scheme, viewport);
          const found = [...(await findingsOn(page)), ...(axe ? await seriousFindings(page) : [])];
          note(found.map((finding) => `${viewport.width}: ${finding}`));
        }
        if (isProjected(page)) note(await findingsOnWalls(page));
        if (PICTURES) await photograph(`${tag}-${screen}`, page, viewports);
      });
      assert.deepEqual(findings, []);
    };
    journey(`every screen of ${subject} is whole in ${tag}`, steps, { flags, webDir: () => webDir });
  }
}
