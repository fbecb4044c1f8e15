// Environments that give a program another date, through libfaketime. Its timers keep real time.

import { execFileSync } from 'node:child_process';

const DAY_S = 86_400;

const offBySeconds = (seconds) => ({
  LD_PRELOAD: execFileSync('faketime', ['-m', '-f', '+0d', 'printenv', 'LD_PRELOAD'], { encoding: 'utf8' }).trim(),
  FAKETIME: `${seconds < 0 ? '' : '+'}${Math.round(seconds)}`,
  FAKETIME_DONT_FAKE_MONOTONIC: '1',
});

export const dateOffBy = (days) => offBySeconds(days * DAY_S);

/** It is noon UTC now, so the day cannot end during a test. */
export const atNoon = () => offBySeconds(DAY_S / 2 - ((Date.now() / 1000) % DAY_S));
