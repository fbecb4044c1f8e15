// The real noughts-desktop on an X server of its own, worked with xdotool by what `--describe` says is on screen.

import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import { DesktopUser } from '../../lan/windows.js';
import { program } from '../../support/server.js';

const PATIENCE_MS = 60_000;

/** Stops a child when the test ends, and waits for that. */
function endWith(t, child, signal) {
  const closed = once(child, 'close');
  t.after(() => child.kill(signal) && closed);
  return closed;
}

/** The server keeps its screen in a file in `folder`. */
async function startDisplay(t, folder) {
  const flags = ['-displayfd', '3', '-nolisten', 'tcp', '-noreset', '-fbdir', folder, '-screen', '0', '1920x1200x24'];
  const xvfb = spawn('Xvfb', flags, { stdio: ['ignore', 'ignore', 'ignore', 'pipe'] });
  const closed = endWith(t, xvfb, 'SIGTERM');
  const [number] = await Promise.race([once(createInterface(xvfb.stdio[3]), 'line'), closed]);
  if (typeof number !== 'string') throw new Error('Xvfb did not start');
  return `:${number}`;
}

const fits = (wanted, text) => (wanted instanceof RegExp ? wanted.test(text) : text === wanted);

/** Someone at a computer, with a display and a home of their own. Their windows reach nothing else of this machine's. */
export class Desktop {
  /** The lines of the latest frame. The first is about the frame itself. */
  frame = [];
  errors = '';
  #t;
  #child;
  #window;
  #wake = () => {};

  static async start(t, { env, ...window } = {}) {
    const desktop = new Desktop(t, env);
    desktop.env.DISPLAY = await startDisplay(t, desktop.user.home);
    await desktop.open(window);
    return desktop;
  }

  constructor(t, env = {}) {
    this.#t = t;
    this.user = new DesktopUser(t);
    const { home } = this.user;
    mkdirSync(home, { recursive: true });
    const folders = ['HOME', 'XDG_DATA_HOME', 'XDG_CONFIG_HOME', 'XDG_CACHE_HOME', 'XDG_RUNTIME_DIR'];
    this.env = {
      PATH: process.env.PATH,
      LANG: 'C.UTF-8',
      LANGUAGE: process.env.NOUGHTS_LANGUAGE ?? '',
      // A game that ends at night unlocks Night Owl, whenever the tests run.
      TZ: `NOON${new Date().getUTCHours() - 12}`,
      SDL_AUDIODRIVER: 'dummy',
      GSETTINGS_BACKEND: 'memory',
      DBUS_SESSION_BUS_ADDRESS: 'disabled:',
      DBUS_SYSTEM_BUS_ADDRESS: 'disabled:',
      ...Object.fromEntries(folders.map((name) => [name, home])),
      ...env,
    };
  }

  /** Starts the program. `exited` resolves to its exit status. */
  launch(flags, prefix = []) {
    const [file, ...words] = [...prefix, program('noughts-desktop'), ...flags];
    this.#child = spawn(file, words, { env: this.env });
    this.exited = endWith(this.#t, this.#child, 'SIGKILL').then(([status]) => status);
    this.#child.stderr.on('data', (text) => {
      this.errors += text;
    });
    this.frame = [];
    let lines = [];
    createInterface(this.#child.stdout).on('line', (line) => {
      const [kind, x, y, w, h, label, value, state, age] = line.split('\t');
      if (line) return lines.push({ kind, x: +x, y: +y, w: +w, h: +h, label, value, state, isNew: age === 'new' });
      [this.frame, lines] = [lines, []];
      return this.#wake();
    });
  }

  /** Opens the window, and waits for the main menu and a player. */
  async open({ server, size = '1040x700', prefix } = {}) {
    this.launch(['--describe', '--size', size, ...(server ? ['--server', server.url] : [])], prefix);
    await this.until('a first frame', () => this.frame.length > 0);
    this.#window = (await this.tool('xdotool', 'search', '--sync', '--onlyvisible', '--pid', `${this.pid}`)).trim();
    await this.tool('xdotool', 'windowfocus', '--sync', this.#window);
    if (this.control('Start')) await this.key('Escape');
    await this.until('a player', () => this.control('Player') && this.control('Player').value !== 'Sign in');
  }

  get pid() {
    return this.#child.pid;
  }

  get texts() {
    return this.frame.filter(({ kind }) => kind === 'text').map(({ label }) => label);
  }

  async tool(file, ...words) {
    return (await promisify(execFile)(file, words, { env: this.env, timeout: PATIENCE_MS })).stdout;
  }

  /** Resolves to what `look` finds, as soon as a frame has it. */
  async until(what, look) {
    let timer;
    const late = new Promise((resolve) => {
      timer = setTimeout(resolve, PATIENCE_MS, 'late');
    });
    try {
      for (;;) {
        const found = look();
        if (found) return found;
        const next = new Promise((wake) => {
          this.#wake = wake;
        });
        if ((await Promise.race([next, late, this.exited.then(() => 'gone')])) === undefined) continue;
        if (look()) return look();
        throw new Error(`${what} never came. On screen:\n${this.texts.join('\n')}\n${this.errors}`);
      }
    } finally {
      clearTimeout(timer);
    }
  }

  control(label) {
    return this.frame.find((each) => ['control', 'field'].includes(each.kind) && fits(label, each.label));
  }

  sees(text) {
    return this.until(text, () => this.texts.find((each) => fits(text, each)));
  }

  stopsSeeing(text) {
    return this.until(`the end of ${text}`, () => !this.texts.some((each) => fits(text, each)));
  }

  /** Waits until a control has this value. */
  shows(label, value) {
    return this.until(`${label} as ${value}`, () => fits(value, this.control(label)?.value ?? ''));
  }

  /** Sends input, and waits until the window has handled so many clicks and keys. */
  async #input(count, ...words) {
    const handled = () => Number(this.frame[0].label);
    const wanted = handled() + count;
    await this.tool('xdotool', ...words.map(String));
    await Promise.race([this.exited, this.until(words.join(' '), () => handled() >= wanted)]);
  }

  async #pointAt(label) {
    const { x, y, w, h } = await this.until(label, () => {
      const control = this.control(label);
      return control && control.state !== 'disabled' && !control.isNew && control;
    });
    return ['mousemove', '--window', this.#window, Math.round(x + w / 2), Math.round(y + h / 2)];
  }

  async hover(label) {
    await this.#input(0, ...(await this.#pointAt(label)));
  }

  /** Clicks each in turn, once it is there. */
  async click(...labels) {
    for (const label of labels) await this.#input(1, ...(await this.#pointAt(label)), 'click', 1);
  }

  async doubleClick(label) {
    await this.#input(2, ...(await this.#pointAt(label)), 'click', '--repeat', 2, '--delay', 0, 1);
  }

  /** As a window manager minimises a window, and brings it back. */
  hide() {
    return this.tool('xdotool', 'windowunmap', '--sync', this.#window);
  }

  unhide() {
    return this.tool('xdotool', 'windowmap', '--sync', this.#window, 'windowfocus', '--sync', this.#window);
  }

  /** Keys that the window has a use for, by their X names. */
  key(...names) {
    return this.#input(names.length, 'key', ...names);
  }

  type(text) {
    return this.#input(0, 'type', '--delay', 2, text);
  }

  /** Replaces the text of each field. */
  async fill(fields) {
    for (const [label, text] of Object.entries(fields)) {
      await this.click(label);
      await this.key('ctrl+a');
      await this.type(text);
      await this.until(`${text} in ${label}`, () =>
        [text, '•'.repeat(text.length)].includes(this.control(label).value),
      );
    }
  }

  /** Asks to quit, as closing the window does. */
  close() {
    return this.#input(0, 'key', 'ctrl+q');
  }

  async resize(width, height) {
    await this.#input(0, 'windowmove', this.#window, 0, 0, 'windowsize', this.#window, width, height);
    await this.until('the new size', () => this.frame[0].w === width && this.frame[0].h === height);
  }

  cell(row, col) {
    return `row ${row + 1}, column ${col + 1}`;
  }

  /** Waits until the cell may be played, and clicks it. */
  async move(row, col) {
    await this.shows(this.cell(row, col), /playable/);
    await this.click(this.cell(row, col));
  }

  newGame(...choices) {
    return this.click('Play', 'New game', ...choices);
  }

  /** In the sign-in dialog. */
  async signUp(name, password) {
    await this.click('I am new');
    await this.fill({ Name: name, Password: password });
    await this.key('Return');
    await this.click('I have saved it');
  }

  /** The screen as a grey PGM, from the XWD file that Xvfb keeps. */
  picture() {
    const dump = readFileSync(join(this.user.home, 'Xvfb_screen0'));
    const [width, height] = [dump.readUInt32BE(16), dump.readUInt32BE(20)];
    const pixels = dump.subarray(-4 * width * height);
    const greens = Buffer.alloc(width * height).map((_, at) => pixels[4 * at + 1]);
    return Buffer.concat([Buffer.from(`P5 ${width} ${height} 255\n`), greens]);
  }

  /** Needs ImageMagick. */
  async photograph(folder, name) {
    await this.until('stillness', () => this.frame[0].state === 'still');
    mkdirSync(folder, { recursive: true });
    await this.tool('import', '-window', this.#window, join(folder, `${name}.png`));
  }
}
