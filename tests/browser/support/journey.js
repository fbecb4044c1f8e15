import { after, test } from 'node:test';
import { launchBrowser, Site } from './site.js';

const browser = await launchBrowser();
after(() => browser.close());

/** A test that is given a site of its own. */
export function journey(name, steps) {
  test(name, () => new Site(browser).host(steps));
}
