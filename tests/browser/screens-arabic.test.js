import { WIDE } from './support/site.js';
import { NARROW, tourAllScreens } from './support/touring/all-screens.js';

tourAllScreens('ar', [
  { scheme: 'dark', viewport: NARROW },
  { scheme: 'light', viewport: WIDE, axe: true },
]);
