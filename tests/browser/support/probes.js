// Ways to observe what a page does not keep on show. Each `prepare` function is given a browser context.

export const recordTones = (context) =>
  context.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    window.tones = [];
    OscillatorNode.prototype.start = function (when) {
      window.tones.push(`${this.type} ${Math.round(this.frequency.value)}`);
      start.call(this, when);
    };
  });

/** The tones played since the last call, each as `'square 587'`. */
export const takeTones = (visitor) => visitor.page.evaluate(() => window.tones.splice(0));

/** Stops the time of each celebration, until `endUnlock`. */
export const holdUnlocks = (context) =>
  context.addInitScript(() => {
    addEventListener('animationstart', ({ animationName, target }) => {
      if (animationName !== 'linger') return;
      window.heldUnlock = target.getAnimations().find((animation) => animation.animationName === animationName);
      window.heldUnlock.pause();
    });
  });

export async function endUnlock({ page }) {
  await page.waitForFunction(() => window.heldUnlock?.playState === 'paused');
  await page.evaluate(() => window.heldUnlock.finish());
}

/** Waits until the page shows these figures in the section, each as `'Won 3'`. */
export async function seesFigures(section, ...figures) {
  for (const figure of figures) {
    await section.locator('dl > div', { hasText: new RegExp(`^${figure.replace(/ (?=\d+$)/, '')}$`) }).waitFor();
  }
}
