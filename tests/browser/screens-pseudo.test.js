import { WIDE } from './support/site.js';
import { NARROW, tourAllScreens } from './support/touring/all-screens.js';
import { buildInPseudo, PSEUDO } from './support/touring/pseudo-language.js';

const looks = [
  { scheme: 'dark', viewport: NARROW, axe: true },
  { scheme: 'light', viewport: WIDE },
];
tourAllScreens(PSEUDO, looks, buildInPseudo());
