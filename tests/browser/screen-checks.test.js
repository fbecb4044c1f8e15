// Each of the tour's checks finds the fault that it is there for.

import assert from 'node:assert/strict';
import { journey } from './support/journey.js';
import { againstComputer } from './support/opponents.js';
import { NARROW } from './support/touring/all-screens.js';
import { inspectIn, seriousFindings } from './support/touring/inspection.js';

const WORDS = 'كلمات طويلة لا تتسع لها';

/** A fault as `[what is reported, markup to add, styles by selector]`. */
const FAULTS = [
  [/^"Your turn" is English/, '<p>Your turn</p>'],
  [/^"Close" is English/, '<button aria-label="Close"></button>'],
  [/^"Name" is English/, '<input placeholder="Name">'],
  [/^"Watch" is English/, '<title>Watch</title>'],
  [/is cut off by p/, `<p>${WORDS}</p>`, { '#fault p': 'width: 3em; height: 1.3em; overflow: hidden' }],
  [
    /is cut off by p/,
    `<p>${WORDS}</p>`,
    { '#fault p': 'width: 3em; overflow: hidden; white-space: nowrap; text-overflow: ellipsis' },
  ],
  [/is cut off by input/, `<input size="3" placeholder="${WORDS}">`],
  [/is cut off by select/, `<select><option>${WORDS}</select>`, { '#fault select': 'width: 4em' }],
  [/spills out of button/, `<button>${WORDS}</button>`, { '#fault button': 'width: 3em; white-space: nowrap' }],
  [/lies over/, `<p>${WORDS}</p><p>${WORDS}</p>`, { '#fault p': 'height: 0.2em' }],
  [/is off the screen/, `<p>${WORDS}</p>`, { '#fault p': 'position: fixed; left: -3em' }],
  [/^scrolls sideways/, '<hr>', { '#fault hr': 'width: 30em' }],
  [/^a dialog scrolls sideways/, '<dialog open><hr></dialog>', { dialog: 'width: 9em', '#fault hr': 'width: 30em' }],
  [/^the page is not mirrored/, '', { '.top-bar': 'direction: ltr' }],
  [/keeps to the left/, `<p>${WORDS}</p>`, { '#fault p': 'text-align: left' }],
  [/^the board is mirrored/, '', { '.board': 'direction: rtl' }],
  [/^the board is small/, '', { '.board': 'scale: 0.5' }],
];

/** Runs in the page, and undoes the fault before it. */
function spoil([markup, styles = {}]) {
  window.mend?.();
  const part = Object.assign(document.createElement('div'), { id: 'fault', innerHTML: markup });
  const sheet = new CSSStyleSheet();
  for (const [selector, style] of Object.entries(styles)) sheet.insertRule(`${selector} { ${style} }`);
  const { title } = document;
  document.title = part.querySelector('title')?.text ?? title;
  part.querySelector('title')?.remove();
  document.querySelector('main').append(part);
  document.adoptedStyleSheets.push(sheet);
  window.mend = () => {
    part.remove();
    document.adoptedStyleSheets.pop();
    document.title = title;
  };
}

journey('the tour finds each fault that is put on a sound page', async (site) => {
  const findingsOn = inspectIn(site, 'ar');
  const [me] = await site.people('Maximiliana Featherstone');
  const game_id = await againstComputer(me);
  const visitor = await site.visitor({ as: me, at: `game/${game_id}`, viewport: NARROW });
  const { page } = visitor;
  await visitor.sees('Your turn');
  assert.deepEqual(await findingsOn(page), []);

  for (const [report, ...fault] of FAULTS) {
    await page.evaluate(spoil, fault);
    const findings = await findingsOn(page);
    assert.ok(
      findings.some((finding) => report.test(finding)),
      `${report} is not among ${findings}`,
    );
  }
  await page.evaluate(spoil, ['<button></button>']);
  assert.match((await seriousFindings(page)).join(), /^button-name/);
});
