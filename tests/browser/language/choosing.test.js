import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Client, seat } from '../../support/client.js';
import { scratchDir } from '../../support/server.js';
import { journey } from '../support/journey.js';
import { wordsIn } from '../support/languages.js';
import { PHONE } from '../support/site.js';
import { PASSWORD } from '../support/visitor.js';

const [de, fr, ar] = ['de', 'fr', 'ar'].map(wordsIn);

const speaks = async (visitor, tag) => {
  await visitor.page.locator(`html[lang=${tag}] main`).waitFor();
};

journey('the page follows the browser’s languages, and loads only its own', async (site) => {
  for (const [languages, tag] of [
    [['es-MX', 'en'], 'es'],
    [['zh-CN'], 'zh-Hans'],
    [['zh-TW', 'fr-CA'], 'fr'],
    [['en-GB', 'de'], 'en'],
    [['nl', 'no such tag'], 'en'],
  ]) {
    const prepare = (context) =>
      context.addInitScript((value) => Object.defineProperty(navigator, 'languages', { value }), languages);
    const visitor = await site.visitor({ prepare, at: 'settings' });
    await speaks(visitor, tag);
    await visitor.sees(wordsIn(tag)('How do you like Noughts?'));
    const loaded = await visitor.page.evaluate(() => [...document.scripts].map(({ src }) => src));
    const files = loaded.flatMap((address) => /assets\/(\w\w(?:-Hans)?(?:-rest)?)-\w+\.js/.exec(address)?.[1] ?? []);
    assert.deepEqual(files, [tag, `${tag}-rest`]);
    await visitor.page.context().close();
  }
});

journey(
  'a language is chosen on the first page, goes with the account, and never breaks into a screen',
  async (site) => {
    const phone = await site.visitor({ viewport: PHONE });
    await phone.press('Language');
    await phone.answer('Deutsch');
    await phone.sees(de('Let’s play!'));
    await phone.open('signup');
    await phone.fill({ [de('Name')]: 'Ada', [de('Password')]: PASSWORD });
    await phone.page.keyboard.press('Enter');
    await phone.sees(de('Save your recovery code'));

    const laptop = await site.visitor({ at: 'signin' });
    await laptop.signIn('Ada', PASSWORD);
    await laptop.sees(de('Let’s play!'));

    await laptop.visit('friends');
    const field = laptop.page.getByRole('textbox').first();
    await field.fill('Half a na');
    const elsewhere = await Client.resume(site.server, { token: await laptop.token() });
    await elsewhere.ok('settings.set', { language: 'fr' });
    await laptop.page.waitForFunction(() => JSON.parse(localStorage['noughts.settings']).language === 'fr');
    await speaks(laptop, 'de');
    assert.equal(await field.inputValue(), 'Half a na');
    await laptop.goHome();
    await laptop.sees(fr('Let’s play!'));

    await laptop.press(fr('Language'));
    await laptop.answer(fr('Same as the browser'));
    await laptop.sees('Let’s play!');
  },
);

journey('a refusal that comes before any lazy screen is in the player’s language', async (site) => {
  const [bo] = await site.people('Bo');
  const { key, message } = await bo.ask('game.get', { game_id: 'BCDFGHJKLM' });
  assert.equal(key, 'no_such_game');
  const visitor = await site.visitor({ locale: 'de' });
  await visitor.sees(de('Let’s play!'));
  await visitor.visit('game/BCDFGHJKLM');
  await visitor.sees(de(message, `key:${key}`));
});

journey('Arabic mirrors the page but not the board, and a name keeps its place in a sentence', async (site) => {
  const [ada, layla] = await site.people('Ada 2', 'ليلى');
  const id = await seat(ada, layla);
  const [english, arabic] = await Promise.all([
    site.visitor({ at: `game/${id}` }),
    site.visitor({ at: `game/${id}`, locale: 'ar-EG' }),
  ]);
  const leftOf = async (locator) => (await locator.boundingBox()).x;
  const cells = arabic.page.getByRole('gridcell');
  assert.ok((await leftOf(cells.nth(0))) < (await leftOf(cells.nth(1))));
  assert.ok((await leftOf(arabic.page.locator('.brand'))) > (await leftOf(arabic.page.locator('.who'))));
  await arabic.sees(ar('{name} to play').replace('{name}', 'Ada 2'));
  await ada.ok('game.move', { game_id: id, ply: 0, move: [1, 1] });
  const name = english.page.getByText('ليلى to play').first().locator('bdi');
  assert.equal(await name.textContent(), 'ليلى');
});

journey(
  'the installed app notifies in its language, keeps it without the server, and says why it takes no other',
  async (site) => {
    const visitor = await site.visitor({ locale: 'fr', serviceWorkers: 'allow' });
    await visitor.page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
    const [worker] = visitor.page.context().serviceWorkers();
    const notified = await worker.evaluate(
      () =>
        new Promise((resolve) => {
          registration.showNotification = (title, { body, lang }) => resolve([title, body, lang]);
          const data = { json: () => ({ kind: 'turn', id: 'a', name: 'ليلى' }) };
          dispatchEvent(Object.assign(new Event('push'), { data, waitUntil() {} }));
        }),
    );
    const body = fr('It is your move against {name}.').replace('{name}', '\u2068ليلى\u2069');
    assert.deepEqual(notified, [fr('Your turn'), body, 'fr']);

    await site.crash();
    await visitor.open('guide/super');
    await visitor.sees(fr('Nine small boards'));
    await visitor.open('');
    await visitor.page.setViewportSize({ width: 320, height: 568 });
    await visitor.sees(fr('Offline'));
    await visitor.press(fr('Language'));
    await visitor.answer('Deutsch');
    await visitor.page.getByRole('dialog').getByRole('alert').waitFor();
    await visitor.page.reload();
    await visitor.sees(fr('Let’s play!'));
  },
);

journey('the downloaded game holds every language', async (site) => {
  const file = join(scratchDir(), 'Noughts.html');
  writeFileSync(file, await (await fetch(`${site.server.url}/api/noughts.html`)).text());
  const visitor = await site.visitor({ url: `${pathToFileURL(file).href}#`, locale: 'fr' });
  await visitor.press(fr('Language'));
  await visitor.answer('العربية');
  await visitor.sees(ar('Let’s play!'));
  await visitor.open('guide/super');
  await visitor.sees(ar('Nine small boards'));
});
