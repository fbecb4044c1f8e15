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
      if (animationName !== 'display-time') return;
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

/** Keeps the messages that `wanted` accepts, and all that follow, from the page until `release`. */
export function holdMessages(wanted) {
  let held = null;
  let released = false;
  return {
    prepare: (context) =>
      context.routeWebSocket(/\/ws$/, (page) => {
        page.connectToServer().onMessage((text) => {
          if (!released && wanted(JSON.parse(text))) held ??= [];
          if (held) held.push(() => page.send(text));
          else page.send(text);
        });
      }),
    release() {
      released = true;
      for (const send of held ?? []) send();
      held = null;
    },
  };
}

/** Keeps every heading that the page has shown, however briefly, for `takeHeadings`. */
export const recordHeadings = (context) =>
  context.addInitScript(() => {
    window.headings = new Set();
    const note = () => window.headings.add(document.querySelector('h1')?.textContent);
    new MutationObserver(note).observe(document, { subtree: true, childList: true, characterData: true });
  });

export const takeHeadings = ({ page }) =>
  page.evaluate(() => {
    const seen = [...window.headings];
    window.headings.clear();
    return seen;
  });

/** Has the queue page make its offers now, and not after its few seconds. The context needs `fakeClock`. */
export async function skipTheWait(visitor) {
  await visitor.sees('Looking for a player');
  await visitor.page.clock.fastForward(4000);
}

export const fakeClock = (context) => context.clock.install();

/** Runs in the page: whatever makes it scroll, lies off the screen or spills out of its box. */
export function misfits() {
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

/** Runs in the projector's page: whatever makes it scroll, spills out of its card, or is too small for the back row. */
export function projectorMisfits() {
  const { scrollWidth, scrollHeight } = document.documentElement;
  const found = scrollWidth > innerWidth || scrollHeight > innerHeight ? ['the page scrolls'] : [];
  for (const part of document.querySelectorAll('.projector, .projector > *')) {
    if (part.scrollWidth > part.clientWidth || part.scrollHeight > part.clientHeight) {
      found.push(`${part.className} overflows`);
    }
  }
  for (const name of document.querySelectorAll('.projector bdi')) {
    if (Number.parseFloat(getComputedStyle(name).fontSize) < innerWidth / 64)
      found.push(`${name.textContent} is small`);
  }
  for (const name of document.querySelectorAll('.name-list bdi')) {
    if (name.textContent.length <= 15 && name.scrollWidth > name.clientWidth) found.push(`${name.textContent} is cut`);
  }
  return found;
}

/** Lists the requests that a visitor's pages send. */
export function recordRequests() {
  const sent = [];
  const note = ({ payload }) => sent.push(JSON.parse(payload));
  return {
    prepare: (context) => context.on('page', (page) => page.on('websocket', (socket) => socket.on('framesent', note))),
    sent,
    count: (wanted) => sent.filter(({ type }) => type === wanted).length,
  };
}
