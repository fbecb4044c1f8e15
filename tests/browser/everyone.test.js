import assert from 'node:assert/strict';
import axe from 'axe-core';
import { beat } from './support/history.js';
import { journey } from './support/journey.js';
import { recordTones, takeTones } from './support/probes.js';
import { PHONE, SCREENS, WIDE } from './support/site.js';
import { opponentsTour, standingTour, tour } from './support/tour.js';

async function seriousFindings(page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() =>
    window.axe.run({ resultTypes: ['violations'], rules: { 'target-size': { enabled: innerWidth > 360 } } }),
  );
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
}

/** Runs in the page: whatever makes it scroll, lies off the screen or spills out of its box. */
function misfits() {
  const { scrollWidth, scrollHeight } = document.documentElement;
  const found = scrollWidth > innerWidth || scrollHeight > innerHeight ? ['the page scrolls'] : [];
  for (const part of document.querySelectorAll('.board, .seat, .panel, .top-bar')) {
    const { left, top, right, bottom } = part.getBoundingClientRect();
    if (left < 0 || top < 0 || right > innerWidth || bottom > innerHeight) found.push(`${part.className} is cut off`);
    if (part.scrollWidth > part.clientWidth || part.scrollHeight > part.clientHeight) {
      found.push(`${part.className} overflows`);
    }
  }
  const board = document.querySelector('.board').getBoundingClientRect();
  if (Math.max(board.width, board.height) < 0.65 * Math.min(innerWidth, innerHeight)) found.push('the board is small');
  return found;
}

for (const [colorScheme, viewport] of [
  ['light', WIDE],
  ['dark', PHONE],
]) {
  const fitsAndPasses = (walk) => async (site) => {
    const findings = [];
    await walk(site, { colorScheme, viewport }, async (screen, page) => {
      const tooWide = await page.evaluate(() => document.documentElement.scrollWidth > innerWidth);
      const found = [
        ...(await seriousFindings(page)),
        ...(tooWide ? ['scrolls sideways'] : []),
        ...(/\/(game|review)\//.test(page.url()) ? await page.evaluate(misfits) : []),
      ];
      findings.push(...found.map((finding) => `${screen}: ${finding}`));
    });
    assert.deepEqual(findings, []);
  };
  const claim = `${viewport.width} wide, fits and has nothing serious for axe`;
  journey(`every ${colorScheme} screen of playing, ${claim}`, fitsAndPasses(tour));
  journey(`every ${colorScheme} screen of standing, ${claim}`, fitsAndPasses(standingTour));
  journey(`every ${colorScheme} screen of the computer, bots and challenges, ${claim}`, fitsAndPasses(opponentsTour));
}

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
    await both.link('New game').click();
  }
});

journey('a review fits every screen without scrolling', async (site) => {
  const [ada, bob] = await site.people('Ada', 'Bob');
  const visitor = await site.visitor({ at: `review/${await beat(ada, bob)}` });
  await visitor.sees('This move lost the game');
  for (const screen of SCREENS) {
    await visitor.page.setViewportSize(screen);
    assert.deepEqual(await visitor.page.evaluate(misfits), [], JSON.stringify(screen));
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
  await type('Tab Tab Tab Tab Tab Tab ArrowRight Tab Tab Tab Tab Enter');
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

journey('the first visit loads under 100 KB, fonts included', async (site) => {
  const visitor = await site.visitor();
  await visitor.sees('Nobody is waiting');
  const sizes = await visitor.page.evaluate(async () => {
    await Promise.all([...document.fonts].map((font) => font.load()));
    return performance.getEntries().flatMap(({ encodedBodySize }) => encodedBodySize ?? []);
  });
  const total = sizes.reduce((sum, size) => sum + size);
  assert.ok(sizes.length >= 5 && total < 100_000, `${sizes.length} files, ${total} bytes`);
});
