import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { program, root, scratchDir } from '../support/server.js';
import { journey } from './support/journey.js';

const web = join(scratchDir(), 'web');

/** Builds the client into `web`, with another greeting on its home page. */
function release(greeting) {
  const checkout = scratchDir();
  const [sources, copy] = [join(root, 'client/web'), join(checkout, 'client/web')];
  for (const name of ['assets', 'LICENSE', 'common', 'views', 'proto', 'server'])
    symlinkSync(join(root, name), join(checkout, name));
  cpSync(sources, copy, { recursive: true, filter: (path) => basename(path) !== 'node_modules' });
  for (const name of ['examples', 'javascript', 'python', 'device', 'sdk', 'desktop'])
    symlinkSync(join(sources, '..', name), join(copy, '..', name));
  symlinkSync(join(sources, 'node_modules'), join(copy, 'node_modules'));
  const home = join(copy, 'src/lobby/home-page.tsx');
  writeFileSync(home, readFileSync(home, 'utf8').replace('Let’s play!', greeting));
  execFileSync(process.execPath, [join(copy, 'build.mjs'), web, program('noughts.wasm')]);
  return web;
}

async function installs(site) {
  const visitor = await site.visitor({ serviceWorkers: 'allow' });
  const { page } = visitor;
  const workerTakesOver = () =>
    page.evaluateHandle(() => ({
      done: new Promise((resolve) => navigator.serviceWorker.addEventListener('controllerchange', resolve)),
    }));
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
  const devtools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
  // Each visitor's profile is a private one, in which nothing can be installed.
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito'),
    [],
  );
  const { errors, data } = await devtools.send('Page.getAppManifest');
  assert.deepEqual(errors, []);
  for (const { src, sizes } of JSON.parse(data).icons) {
    const measured = await page.evaluate(async (address) => {
      const image = Object.assign(new Image(), { src: address });
      await image.decode();
      return `${image.width}x${image.height}`;
    }, src);
    assert.equal(measured, sizes);
  }

  await site.crash();
  site.excuse(/ERR_CONNECTION_REFUSED/);
  await visitor.open('guide/super');
  await visitor.sees('Nine small boards');
  await visitor.open('');
  await visitor.press('Two players here');
  await visitor.move(4, 4);
  await visitor.sees('Player Two to play');
  const game = page.url();
  await visitor.open('');
  await visitor.sees('First release');

  const takeover = await workerTakesOver();
  await site.crash();
  release('Second release');
  await site.server.start();
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await takeover.evaluate(({ done }) => done.then(() => {}));
  await page.waitForFunction(() => navigator.serviceWorker.controller.state === 'activated');

  // The open tab goes on with its own release, although the server no longer has those files.
  await visitor.navigate('Me', 'Settings');
  await visitor.sees('Tap a star');
  await visitor.goHome();
  await visitor.sees('First release');
  await page.reload();
  await visitor.sees('Second release');
  const script = () => page.locator('script[type=module]').getAttribute('src');
  const newest = await script();
  await site.crash();
  await page.reload();
  await visitor.sees('Second release');
  assert.equal(await script(), newest);
  await page.goto(game);
  await visitor.cell(4, 4, 'X').waitFor();
}

journey('the app can be installed, works without the server, and keeps its games in a new release', installs, {
  webDir: () => release('First release'),
});
