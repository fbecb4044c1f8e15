// Environments that give a program another date, through datefudge. Unlike libfaketime, it leaves timers alone.

import { execFileSync } from 'node:child_process';

const DAY_MS = 86_400_000;

/** The offset is set here, since the one that datefudge works out from a date can be a second off. */
function aheadBy(ms) {
  const variables = execFileSync('datefudge', ['now', 'env'], { encoding: 'utf8' });
  const found = [...variables.matchAll(/^(LD_PRELOAD|LD_LIBRARY_PATH)=(.*)$/gm)];
  const library = Object.fromEntries(found.map(([, name, value]) => [name, value]));
  return { ...library, DATEFUDGE: String(-Math.round(ms / 1000)) };
}

export const dateOffBy = (days) => aheadBy(days * DAY_MS);

/** It is noon UTC now, so the day cannot end during a test. */
export const atNoon = () => aheadBy(DAY_MS / 2 - (Date.now() % DAY_MS));
