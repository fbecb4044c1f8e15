import assert from 'node:assert/strict';
import { journey } from '../support/journey.js';
import { misfits } from '../support/probes.js';
import { PHONE } from '../support/site.js';

journey('the guide shows where a move sends the opponent, outlasts a reload, and ends at the ladder', async (site) => {
  const visitor = await site.visitor();
  await visitor.link('Show me how').click();
  await visitor.move(0, 0);
  await visitor.sees('Not there');
  await visitor.move(3, 5);
  await visitor.page.locator('.small-board:nth-child(3)[data-open=true]').waitFor();
  await visitor.press('Next');
  await visitor.move(5, 1);
  await visitor.sees('O must play in the bottom middle board');
  assert.equal(await visitor.token(), null);

  await visitor.press('Next');
  await visitor.press('Skip');
  await visitor.sees('Super: 4 of 6');
  await visitor.page.reload();
  for (const step of [4, 5]) {
    await visitor.sees(`Super: ${step} of 6`);
    await visitor.press('Skip');
  }
  await visitor.press('Climb the ladder');
  await visitor.press('Play Sleepy Snail');
  await visitor.sees('Achievement unlocked: Helpful Guide');
});

journey('a lesson of a game that has no ladder leads on to a real game', async (site) => {
  const visitor = await site.visitor({ at: 'guide/classic?step=99' });
  await visitor.press('Play a real game');
  await visitor.seat('O').getByText('Computer easy').waitFor();
});

journey('every lesson of a two-sided game is played to a winning line, and fits a phone', async (site) => {
  const visitor = await site.visitor({ at: 'guide', viewport: PHONE });
  const { page } = visitor;
  const onward = page.locator('.panel .button').last();
  await visitor.sees('Start here');
  const lessons = await page
    .getByRole('listitem')
    .filter({ hasNotText: 'puzzle' })
    .getByRole('link')
    .evaluateAll((links) => links.map(({ pathname }) => pathname.slice(1)));
  assert.equal(lessons.length, 8);
  for (const lesson of lessons) {
    await visitor.visit(lesson);
    for (let last = false; !last; ) {
      const playable = page.locator('.cell[aria-disabled=false]');
      await playable.first().waitFor();
      const hinted = playable.and(page.locator('[aria-label*=hint]'));
      const found = await page.evaluate(misfits);
      await ((await hinted.count()) > 0 ? hinted : playable).first().dispatchEvent('click');
      await page.locator('[data-won=true]').waitFor();
      assert.deepEqual([...found, ...(await page.evaluate(misfits))], [], lesson);
      last = (await onward.textContent()) !== 'Next';
      if (!last) await onward.dispatchEvent('click');
    }
    assert.equal(await page.locator('.strikes path').count(), 1);
  }
});
