import { PHONE, WIDE } from './support/site.js';
import { tourAllScreens } from './support/touring/all-screens.js';

// The tours in Arabic and the pseudo-language run axe.
tourAllScreens(process.env.NOUGHTS_LANGUAGE ?? 'en', [
  { scheme: 'dark', viewport: PHONE },
  { scheme: 'light', viewport: WIDE },
]);
