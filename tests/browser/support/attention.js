// A page that its visitor does not see. Playwright keeps every page in front, so Chromium itself never hides one.

async function setHidden({ page }, hidden) {
  await page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
  }, hidden);
}

export const hide = (visitor) => setHidden(visitor, true);

export const show = (visitor) => setHidden(visitor, false);

/** Tells the page that it is being frozen, and stops its scripts and timers. Resolves to the way to thaw it. */
export async function freeze({ page }) {
  const tell = (name) => page.evaluate((type) => document.dispatchEvent(new Event(type)), name);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Debugger.enable');
  await tell('freeze');
  await devtools.send('Debugger.pause');
  return async () => {
    await devtools.detach();
    await tell('resume');
  };
}

export const seesTitle = ({ page }, start) => page.waitForFunction((text) => document.title.startsWith(text), start);
