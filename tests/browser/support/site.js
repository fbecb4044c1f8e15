// The real server and a real Chromium, in which each visitor has a profile of their own.

import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { Client, PASSWORD } from '../../support/client.js';
import { Server } from '../../support/server.js';
import { BadLink } from './bad-link.js';
import { skipPauses } from './taps.js';
import { Visitor } from './visitor.js';

/** A name that the browser resolves to loopback, but treats as another computer on plain http. */
export const NETWORK_HOST = 'noughts.test';

export const PHONE = { width: 360, height: 640 };
export const WIDE = { width: 1280, height: 800 };
export const SCREENS = [
  PHONE,
  { width: 640, height: 360 },
  { width: 768, height: 1024 },
  { width: 2560, height: 1080 },
];
export const PROJECTORS = [
  { width: 1024, height: 768 },
  { width: 1280, height: 720 },
  { width: 1920, height: 1080 },
  { width: 800, height: 600 },
];

export const PATIENCE_MS = 20_000;

/** What the browser logs of a server that it cannot reach. */
const OUT_OF_REACH =
  /^WebSocket connection to|net::ERR_(CONNECTION_(REFUSED|RESET|CLOSED)|SOCKET_NOT_CONNECTED|EMPTY_RESPONSE|FAILED)/;

/** The program that `variable` names, or else the one of this name on PATH. */
export function browserPath(name, variable) {
  const onPath = (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name));
  const path = process.env[variable] || onPath.find(existsSync);
  if (!path) throw new Error(`There is no ${name} on PATH. Install it, or name a browser in ${variable}.`);
  return path;
}

/** A time zone in which it is this hour now. */
export function zoneAt(hour) {
  const hoursWest = ((new Date().getUTCHours() - hour + 36) % 24) - 12;
  return `Etc/GMT${hoursWest < 0 ? '' : '+'}${hoursWest}`;
}

/**
 * Chromium would load its own toolbar as web pages for each visitor, which is a third of what a visitor costs. It reads
 * only one such list, so this repeats those of Playwright's that the tests rely on.
 */
const UNWANTED_FEATURES = [
  'InitialWebUI,PreloadTopChromeWebUI,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,WebUIOmniboxPopup,WebUIReloadButton',
  'AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,PaintHolding,RenderDocument',
  'AcceptCHFrame,DialMediaRouteProvider,GlobalMediaControls,LensOverlay,MediaRouter,Translate',
];

function launchOptions() {
  return {
    executablePath: browserPath('chromium', 'CHROMIUM'),
    args: [
      `--disable-features=${UNWANTED_FEATURES.join()}`,
      '--disable-gpu',
      '--disable-quic',
      '--no-proxy-server',
      `--host-resolver-rules=MAP ${NETWORK_HOST} 127.0.0.1`,
    ],
  };
}

export const launchBrowser = () => chromium.launch(launchOptions());

export class Site {
  #browser;
  #contexts = [];
  #links = [];
  #faults = [];
  #excused = [];

  constructor(browser, { webDir = process.env.NOUGHTS_WEB_DIR, flags = [], env } = {}) {
    this.#browser = browser;
    const own = ['--no-rate-limits', '--allow-host', NETWORK_HOST];
    this.server = new Server({ env, flags: [...own, ...flags, ...(webDir ? ['--web-dir', webDir] : [])] });
  }

  /**
   * Someone new, at the page `at`. `as` is a client whose account they are signed in to, and `prepare` is given their
   * browser context before anything loads. With `realTaps`, their taps come as quickly as the test makes them.
   * With a `profile` folder they get a browser of their own, whose storage outlasts it.
   */
  async visitor({ url = this.server.url, at = '', as, prepare, profile, realTaps = false, ...options } = {}) {
    const localStorage = [{ name: 'noughts.token', value: as?.token }];
    const storageState = { cookies: [], origins: as ? [{ origin: url, localStorage }] : [] };
    const newContext = (settings) =>
      profile
        ? chromium.launchPersistentContext(profile, { ...launchOptions(), ...settings, storageState: undefined })
        : this.#browser.newContext(settings);
    const context = await newContext({
      viewport: WIDE,
      reducedMotion: 'reduce',
      // A game that ends at night unlocks Night Owl, whenever the tests run.
      timezoneId: zoneAt(12),
      storageState,
      // One costs a process, so only the tests about installing have it.
      serviceWorkers: 'block',
      ...options,
    });
    this.#contexts.push(context);
    context.setDefaultTimeout(PATIENCE_MS);
    context.on('page', (page) => this.#observe(page, new URL(url).host));
    if (!realTaps) await skipPauses(context);
    await prepare?.(context);
    const visitor = new Visitor(await context.newPage(), url);
    await visitor.open(at);
    return visitor;
  }

  /** As `visitor`, for someone with real taps on a phone, behind a bad link of their own: their `line`. */
  async distantVisitor(options) {
    const line = await BadLink.to(this.server);
    this.#links.push(line);
    this.excuse(OUT_OF_REACH);
    const visitor = await this.visitor({ url: line.url, viewport: PHONE, realTaps: true, ...options });
    return Object.assign(visitor, { line });
  }

  /** Clients with these accounts, for games that no page needs to show. */
  async people(...names) {
    const people = [];
    for (const name of names) people.push(await Client.person(this.server, name));
    return people;
  }

  /** A client with the first admin's account. */
  async admin(name = 'Ms Okafor') {
    const code = await this.server.setupCode();
    return Client.signedIn(this.server, 'auth.register', { name, password: PASSWORD, code });
  }

  /** Two new guests in a game that one of them invited the other to. */
  async game({ x: forX, o: forO, ...setup } = {}) {
    const [x, o] = await Promise.all([this.visitor(forX), this.visitor(forO)]);
    await o.page.goto(await x.invite(setup));
    await o.press('Join');
    await Promise.all([x.sees('You are X'), o.sees('You are O')]);
    return { x, o };
  }

  /** From now on the browser may log this error, which the test is about to cause. */
  excuse(pattern) {
    this.#excused.push(pattern);
  }

  /** kill -9 unless another signal is named, after which the browser may report that it cannot connect. */
  async crash(signal) {
    this.excuse(OUT_OF_REACH);
    await this.server.kill(signal);
  }

  #observe(page, host) {
    const checkHost = (target) => {
      if (new URL(target.url()).host !== host) this.#faults.push(`a request to ${target.url()}`);
    };
    page.on('request', checkHost);
    page.on('websocket', checkHost);
    page.on('pageerror', (error) => this.#faults.push(error.stack));
    page.on('console', (message) => {
      const expected = this.#excused.some((pattern) => pattern.test(message.text()));
      // The browser logs every 503, but from /healthz that is an ordinary answer.
      const isHealth = message.location().url.endsWith('/healthz') && message.text().includes('status of 503');
      if (message.type() === 'error' && !expected && !isHealth) this.#faults.push(message.text());
    });
  }

  /** Runs `journey`, and fails it too if any page logged an error or asked another host for anything. */
  async host(journey) {
    try {
      await this.server.start();
      await journey(this);
      assert.deepEqual(this.#faults, []);
    } finally {
      await Promise.all(this.#contexts.map((context) => context.close()));
      for (const link of this.#links) link.close();
      await this.server.kill();
    }
  }
}
