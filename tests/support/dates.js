// Environments that give a program another date, through datefudge. Unlike libfaketime, it leaves timers alone.

import { execFileSync } from 'node:child_process';

const DAY_MS = 86_400_000;

function startingAt(ms) {
  const variables = execFileSync('datefudge', [`@${Math.round(ms / 1000)}`, 'env'], { encoding: 'utf8' });
  const found = variables.matchAll(/^(LD_PRELOAD|LD_LIBRARY_PATH|DATEFUDGE)=(.*)$/gm);
  return Object.fromEntries([...found].map(([, name, value]) => [name, value]));
}

export const dateOffBy = (days) => startingAt(Date.now() + days * DAY_MS);

/** It is noon UTC now, so the day cannot end during a test. */
export const atNoon = () => startingAt(Date.now() - (Date.now() % DAY_MS) + DAY_MS / 2);
