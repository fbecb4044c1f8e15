import { after, test } from 'node:test';
import { launchBrowser, Site } from './site.js';

const browser = await launchBrowser();
after(() => browser.close());

/** A test that is given a site of its own. `webDir` makes a folder to serve the client from; `flags` and `env` are the server's. */
export function journey(name, steps, { webDir, flags, env } = {}) {
  test(name, () => new Site(browser, { webDir: webDir?.(), flags, env }).host(steps));
}
