import { after, test } from 'node:test';
import { launchBrowser, Site } from './site.js';

const browser = await launchBrowser();
after(() => browser.close());

/** A test that is given a site of its own. `webDir` makes a folder to serve the client from. */
export function journey(name, steps, webDir) {
  test(name, () => new Site(browser, webDir?.()).host(steps));
}
