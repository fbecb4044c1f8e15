// The page ignores taps on a control that is new, and the second tap of a double tap.

import { setTimeout as delay } from 'node:timers/promises';

const GAP_MS = 200;

/**
 * Moves the clock of a visitor's taps, so that each counts as coming a second after whatever went before it. Without
 * this, Playwright waits for each new control to take taps, as a person would have to.
 */
export const skipPauses = (context) =>
  context.addInitScript(() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync('[data-fresh] { pointer-events: inherit !important }');
    document.adoptedStyleSheets.push(sheet);
    let skippedMs = 0;
    addEventListener(
      'pointerdown',
      () => {
        skippedMs += 1000;
      },
      true,
    );
    Object.defineProperty(MouseEvent.prototype, 'timeStamp', {
      get() {
        return Reflect.get(Event.prototype, 'timeStamp', this) + skippedMs;
      },
    });
  });

/**
 * Waits until the control takes taps, and taps its middle twice, whatever is there by then. The taps bear their times,
 * so they are 200 ms apart on a slow machine too. The second lands `slip` pixels lower. The visitor needs `realTaps`.
 */
export async function doubleTap(control, { slip = 0 } = {}) {
  await control.and(control.page().locator(':not([aria-disabled=true])')).hover();
  const { x, y, width, height } = await control.boundingBox();
  const devtools = await control.page().context().newCDPSession(control.page());
  const spot = { x: x + width / 2, y: y + height / 2, button: 'left', clickCount: 1 };
  const tap = async (ms, lower) => {
    for (const type of ['mousePressed', 'mouseReleased']) {
      await devtools.send('Input.dispatchMouseEvent', { type, ...spot, y: spot.y + lower, timestamp: ms / 1000 });
    }
  };
  const start = Date.now();
  await tap(start, 0);
  await delay(GAP_MS);
  await tap(start + GAP_MS, slip);
  await devtools.detach();
}
