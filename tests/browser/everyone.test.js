import assert from 'node:assert/strict';
import { Client } from '../support/client.js';
import { beat } from './support/history.js';
import { journey } from './support/journey.js';
import { tags, wordsIn } from './support/languages.js';
import { misfits, recordTones, takeTones } from './support/probes.js';
import { NETWORK_HOST, PHONE, SCREENS, WIDE } from './support/site.js';

journey('boards of every shape fit every screen without scrolling', async (site) => {
  const both = await site.visitor();
  for (const setup of [{ game: 'Super' }, { grid: [20, 20, 5, 1] }, { grid: [20, 3, 3, 1] }, { grid: [3, 20, 3, 2] }]) {
    await both.playHere({ ...setup, time: 'Clock' });
    for (const screen of SCREENS) {
      await both.page.setViewportSize(screen);
      assert.deepEqual(await both.page.evaluate(misfits), [], JSON.stringify({ setup, screen }));
    }
    await both.page.setViewportSize(WIDE);
    await both.press('Abort');
    await both.answer('Abort');
    await both.link('New game').click();
  }
});

journey('a result, a review and a lesson fit every screen without scrolling', async (site) => {
  const [ada, bob] = [await Client.signedIn(site.server), ...(await site.people('Bob'))];
  const game = await beat(ada, bob, { time: { initial_s: 600, increment_s: 0 } });
  const visitor = await site.visitor({ as: ada });
  for (const [path, text] of [
    [`game/${game}`, 'You won!'],
    [`review/${game}`, 'This move lost the game'],
    ['guide/super', 'Nine small boards'],
  ]) {
    await visitor.visit(path);
    await visitor.sees(text);
    for (const screen of SCREENS) {
      await visitor.page.setViewportSize(screen);
      assert.deepEqual(await visitor.page.evaluate(misfits), [], JSON.stringify({ path, screen }));
    }
  }
});

journey('a game is chosen, played and heard with the keyboard alone', async (site) => {
  const both = await site.visitor();
  const type = async (keys) => {
    for (const key of keys.split(' ')) await both.page.keyboard.press(key);
  };
  const focused = (locator) => locator.and(both.page.locator(':focus')).waitFor();
  const heard = (text) => both.page.locator('[aria-live]').getByText(text).waitFor();

  await both.sees('Nobody is waiting');
  await type(`${'Tab '.repeat(9)}ArrowRight ${'Tab '.repeat(11)}Enter`);
  await both.page.getByRole('grid', { name: 'Classic board' }).waitFor();
  await type('ArrowDown Enter');
  await heard('X played row 2, column 2.');
  await type('ArrowUp ArrowUp Space');
  await heard('O played row 1, column 2.');
  await type('Enter');
  await heard('That cell is taken');

  await type('Escape Tab');
  await focused(both.button('Resign'));
  await type('Enter');
  await focused(both.button('Keep playing'));
  await type('Escape');
  await focused(both.button('Resign'));

  await type('ArrowLeft ArrowLeft Enter');
  await heard('X played row 1, column 1.');
  await type('End Enter');
  await heard('O played row 1, column 3.');
  await type('ArrowDown ArrowDown Enter');
  await heard('Player One won!');
  await type('Escape');
  await focused(both.button('Rematch'));

  await type('Tab Tab Enter');
  await both.sees('Save GIF');
  await type('Escape');
  await focused(both.button('Share'));
  await type('Tab Enter');
  await both.sees('Player One wins the match!');
});

journey('on a phone, a small cell takes one tap to preview and one to play, and a large one only one', async (site) => {
  const prepare = (context) =>
    context.addInitScript(() => {
      window.buzzes = 0;
      navigator.vibrate = () => ++window.buzzes;
    });
  const both = await site.visitor({ viewport: PHONE, hasTouch: true, isMobile: true, prepare });
  const buzzes = () => both.page.evaluate(() => window.buzzes);
  await both.button('Two players here').tap();
  await both.cell(0, 5).tap();
  await both.sees('Tap it again');
  await both.page.locator('.small-board:nth-child(3)[data-destination=true]').waitFor();
  await both.cell(4, 3).tap();
  await both.page.locator('.small-board:nth-child(4)[data-destination=true]').waitFor();
  assert.deepEqual([await both.marks('X').count(), await buzzes()], [0, 0]);
  await both.cell(4, 3).tap();
  await both.sees('Play in the middle left board');
  assert.equal(await buzzes(), 1);

  await both.button('Abort').tap();
  await both.answer('Abort');
  await both.sees('Game aborted');
  await both.place('Me').tap();
  await both.link('Settings').tap();
  await both.tickBox('Vibration').tap();
  await both.link('My mark').tap();
  const { x, y } = await both.page.getByRole('application').boundingBox();
  const screen = await both.page.context().newCDPSession(both.page);
  for (const [type, ...touchPoints] of [
    ['touchStart', { x: x + 30, y: y + 130 }],
    ['touchMove', { x: x + 130, y: y + 30 }],
    ['touchEnd'],
  ]) {
    await screen.send('Input.dispatchTouchEvent', { type, touchPoints });
  }
  await both.sees('1 of 32 shapes');
  assert.ok(Number(await both.page.locator('.canvas ellipse').getAttribute('ry')) > 20);
  await both.button('Save').tap();
  await both.sees('This is your mark now');

  await both.visit('');
  await both.page.getByRole('radio', { name: 'Classic' }).tap();
  await both.button('Two players here').tap();
  const before = await buzzes();
  await both.cell(1, 1).tap();
  await both.sees('Player Two to play');
  assert.equal(await buzzes(), before);
});

journey('moves make a sound until muted, which is remembered', async (site) => {
  const both = await site.visitor({ prepare: recordTones });
  const tones = async () => (await takeTones(both)).length;
  await both.playHere();
  await both.move(0, 0);
  await both.sees('Player Two to play');
  assert.equal(await tones(), 1);

  await both.press('Mute sounds');
  await both.move(1, 1);
  await both.sees('Player One to play');
  assert.equal(await tones(), 0);
  await both.page.reload();
  assert.equal(await both.button('Mute sounds').getAttribute('aria-pressed'), 'true');
});

// Browsers take brotli only from a secure origin, so plain http is the larger case.
for (const locale of ['en', ...tags()]) {
  journey(
    `the first visit in ${locale} loads under 100 KB, fonts and the app’s icon included, on plain http too`,
    async (site) => {
      const visitor = await site.visitor({ url: `http://${NETWORK_HOST}:${site.server.port}`, locale });
      await visitor.sees(
        wordsIn(locale)('Nobody is waiting right now. Tap Play online, and you will be first in line.'),
      );
      const files = await visitor.page.evaluate(async () => {
        // Where Comic Sans is installed, the page would fetch no font.
        await Promise.all(
          ['normal', 'bold'].map((weight) =>
            document.fonts.load(`${weight} 1em "Comic Neue"`, document.body.textContent),
          ),
        );
        return performance
          .getEntries()
          .filter(({ encodedBodySize }) => encodedBodySize)
          .map(({ name, encodedBodySize }) => [name, encodedBodySize]);
      });
      const sizes = new Map(files);
      for (const name of ['sw.js', 'manifest.webmanifest', 'icon-192.png']) {
        sizes.set(
          `${visitor.siteUrl}/${name}`,
          (await (await fetch(`${site.server.url}/${name}`)).arrayBuffer()).byteLength,
        );
      }
      const total = [...sizes.values()].reduce((sum, size) => sum + size);
      console.log(`A first visit in ${locale} is ${total} bytes in ${sizes.size} files.`);
      assert.ok(sizes.size >= 10 && total < 100_000);
    },
  );
}
