import assert from 'node:assert/strict';
import { Client, play, seat } from '../../support/client.js';
import { journey } from '../support/journey.js';
import { FACE } from '../support/marks.js';
import { recordTones } from '../support/probes.js';
import { cells } from '../support/visitor.js';

const themed = (visitor, theme) => visitor.page.locator(`html[data-theme=${theme}]`).waitFor();

journey(
  'a visitor’s settings go with their new account, follow it, and show before the app has loaded',
  async (site) => {
    const visitor = await site.visitor({ prepare: recordTones });
    await visitor.navigate('Me', 'Settings');
    for (const colorScheme of ['dark', 'light']) {
      await visitor.page.emulateMedia({ colorScheme });
      await themed(visitor, colorScheme);
    }
    await visitor.pick('Dark');
    await themed(visitor, 'dark');
    await visitor.tickBox('Sound').uncheck();
    assert.deepEqual(await visitor.page.evaluate(() => window.tones), []);
    await visitor.tickBox('Music').check();
    await visitor.page.waitForFunction(() => window.tones.length > 3);

    await visitor.press('4 stars');
    await visitor.sees('You gave it 4 stars');
    const token = await visitor.token();
    const elsewhere = await Client.connect(site.server);
    const { settings, stars } = await elsewhere.ok('auth.resume', { token });
    assert.deepEqual([settings.theme, settings.sound, settings.music, stars], ['dark', false, true, 4]);
    await elsewhere.ok('settings.set', { theme: 'light' });
    await visitor.page.emulateMedia({ colorScheme: 'dark' });
    await visitor.page.getByRole('radio', { name: 'Light', checked: true }).waitFor();

    await visitor.page.route(/assets\/noughts-.*js$/, (route) => route.fulfill({ contentType: 'text/javascript' }));
    await visitor.page.reload();
    assert.equal(await visitor.page.locator('main').count(), 0);
    assert.equal(await visitor.page.evaluate(() => getComputedStyle(document.documentElement).colorScheme), 'light');
  },
);

journey(
  'a mark is drawn by mouse and keys, and shown to an opponent who opts in, in a frame of its side',
  async (site) => {
    const [ada, bo] = await site.people('Ada', 'Bo');
    const artist = await site.visitor({ as: ada });
    await artist.navigate('Me', 'Draw a mark');
    await artist.draw([10, 10], [90, 90]);
    await artist.pick('Rectangle');
    await artist.draw([0, 0], [20, 20]);
    await artist.press('Undo');
    await artist.pick('red');
    await artist.tickBox('Fill it in').check();
    await artist.draw([40, 40], [130, 60]);
    await artist.pick('Line');
    await artist.page.getByRole('application').focus();
    for (const key of ['Enter', 'ArrowLeft', 'ArrowUp', 'Enter']) await artist.page.keyboard.press(key);
    await artist.press('Save');
    const { mark } = await ada.next('mark.changed');
    assert.deepEqual(mark.shapes, [
      { kind: 'circle', colour: 'yellow', filled: false, x1: 10, y1: 10, x2: 90, y2: 90 },
      { kind: 'rectangle', colour: 'red', filled: true, x1: 40, y1: 40, x2: 100, y2: 60 },
      { kind: 'line', colour: 'red', filled: true, x1: 100, y1: 60, x2: 95, y2: 55 },
    ]);
    await artist.sees('This is your mark now');

    await bo.ok('mark.set', { mark });
    const game = await seat(ada, bo);
    await play([ada, bo], game, cells('0,0 1,1'));
    await artist.visit(`game/${game}`);
    await artist.cell(0, 0).locator('ellipse').waitFor();
    assert.equal(await artist.cell(1, 1, 'O').locator('.drawing').count(), 0);
    await artist.place('Me').click();
    await artist.answer('Save and leave');
    await artist.link('Settings').click();
    await artist.tickBox('Other players’ marks').check();
    await artist.page.goBack();
    await artist.page.goBack();
    await artist.cell(1, 1).locator('ellipse').waitFor();
    const frame = (row, col) => artist.cell(row, col).locator('.mark > path').getAttribute('d');
    assert.notEqual(await frame(0, 0), await frame(1, 1));

    await ada.ok('mark.set', { mark: { shapes: Array(32).fill(FACE.shapes[0]) } });
    await artist.open('mark');
    await artist.draw([0, 0], [50, 50]);
    assert.equal(await artist.page.locator('.canvas ellipse').count(), 32);
    await artist.press('Clear');
    await artist.press('Save');
    await ada.next((event) => event.type === 'mark.changed' && event.mark === null);
  },
);

journey('a drawing outlasts Settings and a reload, and its mark shows in a game at one device', async (site) => {
  const artist = await site.visitor({ at: 'mark' });
  await artist.draw([10, 10], [90, 90]);
  await artist.navigate('Me', 'Settings');
  await artist.sees('Vibration');
  await artist.page.goBack();
  await artist.page.goBack();
  await artist.sees('1 of 32 shapes. Not saved yet.');
  await artist.page.reload();
  await artist.sees('1 of 32 shapes. Not saved yet.');
  await artist.press('Save');
  await artist.sees('This is your mark now');

  await artist.goHome();
  await artist.press('Two players here');
  await artist.move(4, 4);
  await artist.cell(4, 4).locator('ellipse').waitFor();
});

journey('unmuting brings back what was on', async (site) => {
  const visitor = await site.visitor({ at: 'settings' });
  const isOn = (name, checked) => visitor.page.getByRole('checkbox', { name, checked }).waitFor();
  await visitor.tickBox('Music').check();
  await visitor.press('Mute sounds');
  await Promise.all([isOn('Sound', false), isOn('Music', false)]);
  await visitor.page.reload();
  await visitor.press('Mute sounds');
  await Promise.all([isOn('Sound', true), isOn('Music', true)]);
});
