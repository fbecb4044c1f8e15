// Lets steps that are written in English work a page that is in another language. The page stays as it is: each message
// that it looks up is noted beside its English, and locators match what it shows, read back.

import { selectors } from 'playwright-core';
import { messages, scriptOf } from '../../../../client/web/languages/for-browser.mjs';
import { sourceOf } from '../../../../client/web/languages/sources.mjs';

/** Runs in the page. `readingsOf(text)` lists the text and what it may be in English, as two messages can read alike. */
function noteLookUps(english) {
  const tidy = (text) =>
    text
      .replace(/[\u2066-\u2069\u200e\u200f\u061c]/g, '')
      .replace(/\s+/g, ' ')
      .trim();
  const untagged = (text) => tidy(text.replace(/<\/?\w+>/g, ''));
  const meanings = new Map();
  const readings = new Map();
  let longestFirst;

  function note(shown, meaning) {
    const known = meanings.get(shown) ?? [];
    if (!shown || known.includes(meaning)) return;
    meanings.set(shown, [...known, meaning]);
    readings.clear();
    longestFirst = undefined;
  }

  function noteMessage(id, shown, values = {}) {
    const plain = Object.entries(values).map(([name, value]) => [name, meanings.get(tidy(`${value}`))?.[0] ?? value]);
    const meaning = english[id].call?.(null, Object.fromEntries(plain)) ?? english[id];
    note(untagged(shown), untagged(meaning));
    for (const [, tag, inside] of shown.matchAll(/<(\w+)>(.*?)<\/\1>/g)) {
      note(untagged(inside), untagged(new RegExp(`<${tag}>(.*?)</${tag}>`).exec(meaning)?.[1] ?? inside));
    }
    return shown;
  }

  /** Where `rich` puts an element. */
  const GAP = /\ue000(\w+)\ue001/g;
  const patternOf = (shown) =>
    new RegExp(
      shown
        .replace(/[$()*+.?[\\\]^{|}]/g, '\\$&')
        .replace(GAP, (gap, name, at, all) => `(?<${name}>.*${at + gap.length < all.length ? '?' : ''})`),
    );

  function read(text) {
    if (!/\P{ASCII}|[a-z]/iu.test(text)) return [text];
    if (meanings.has(text)) return meanings.get(text);
    longestFirst ??= [...meanings.keys()]
      .map((shown) => ({ shown, own: shown.replace(GAP, '') }))
      .filter(({ own }) => /\p{L}/u.test(own))
      .sort((a, b) => b.own.length - a.own.length)
      .map(({ shown, own }) => ({ shown, pattern: own !== shown && patternOf(shown) }));
    const fitsWhole = ({ pattern }) => pattern && pattern.exec(text)?.[0] === text;
    return [...longestFirst.filter(fitsWhole).flatMap((each) => readBy([each], text)), ...readBy(longestFirst, text)];
  }

  /** Reads the first of these messages that is in the text, and then what is left on either side. */
  function readBy(candidates, text) {
    for (const { shown, pattern } of candidates) {
      const found = pattern ? pattern.exec(text) : text.includes(shown) && { 0: shown, index: text.indexOf(shown) };
      if (!found) continue;
      const [before, after] = [text.slice(0, found.index), text.slice(found.index + found[0].length)].map(read);
      const own = meanings.get(shown).map((meaning) => meaning.replace(GAP, (_, name) => read(found.groups[name])[0]));
      return before.flatMap((start) => own.flatMap((middle) => after.map((end) => start + middle + end))).slice(0, 16);
    }
    return [text];
  }

  window.readingsOf = (text) => {
    if (!readings.has(text)) readings.set(text, [...new Set([tidy(text), ...read(tidy(text))])]);
    return readings.get(text);
  };

  let words;
  const get = (all, id) => {
    const message = all[id];
    if (typeof message === 'function') return (values) => noteMessage(id, message(values), values);
    return message && noteMessage(id, message);
  };
  Object.defineProperty(window, 'words', {
    get: () => words,
    set(value) {
      words = Object.assign(value, { messages: new Proxy(value.messages, { get }) });
    },
  });
}

/** Runs in the page. `name` keeps the element before it if that is so named; `text` and `label` search under it. */
function englishEngine() {
  const spoken = (node) => {
    if (node.nodeType !== Node.ELEMENT_NODE) return node.data;
    if (node.ariaHidden === 'true' || node.matches('select, textarea')) return '';
    const text = node.ariaLabel ?? [...node.childNodes].map(spoken).join('');
    return getComputedStyle(node).display === 'inline' ? text : ` ${text} `;
  };
  const labelOf = (element) =>
    element.ariaLabelledByElements?.map(spoken).join(' ') ??
    element.ariaLabel ??
    [...(element.labels ?? [])].map(spoken).join(' ');
  const hasWords = ({ childNodes }) => [...childNodes].some(({ data }) => data?.trim());

  function queryAll(root, selector) {
    const { by, source, flags } = JSON.parse(decodeURIComponent(selector));
    const wanted = new RegExp(source, flags);
    const matches = (text) => window.readingsOf(text).some((reading) => wanted.test(reading));
    if (by === 'name') return matches(labelOf(root) || spoken(root)) ? [root] : [];
    const all = [...root.querySelectorAll('body *')];
    if (by === 'label') return all.filter((element) => matches(labelOf(element)));
    const found = all.filter((element) => hasWords(element) && matches(element.textContent));
    return found.filter((element) => !found.some((other) => other !== element && element.contains(other)));
  }
  return { queryAll, query: (root, selector) => queryAll(root, selector)[0] };
}

await selectors.register('english', englishEngine);

/** Matches as Playwright does: a part in any case, unless `exact`. */
function selector(by, wanted, exact) {
  const literal = wanted.replace?.(/[$()*+.?[\\\]^{|}]/g, '\\$&');
  const { source, flags } = literal ? new RegExp(exact ? `^${literal}$` : literal, exact ? '' : 'i') : wanted;
  return `english=${encodeURIComponent(JSON.stringify({ by, source, flags })).replaceAll("'", '%27')}`;
}

/** Has a page or a locator, and those that it finds, take English. */
function takingEnglish(scope) {
  const byRole = scope.getByRole.bind(scope);
  return Object.assign(scope, {
    getByText: (text, { exact } = {}) => takingEnglish(scope.locator(selector('text', text, exact))),
    getByLabel: (text, { exact } = {}) => takingEnglish(scope.locator(selector('label', text, exact))),
    getByRole(role, { name, exact, ...options } = {}) {
      const all = byRole(role, options);
      return takingEnglish(name ? all.locator(selector('name', name, exact)) : all);
    },
  });
}

// A script leaves out a text that equals its English, so each gets a space.
const patterns = new Map(messages.map((message) => [sourceOf(message), `${message.text} `]));
const INTERPRETER = `(${noteLookUps})(((words) => {
  ${await scriptOf({ tag: 'en', patterns }, messages)}
  return words.messages;
})({ messages: {}, show: (value) => value.toLocaleString('en') }))`;

/** From now on, the site's visitors have browsers that ask for `locale`. Each also runs `script`. */
export function interpret(site, locale, script) {
  const newVisitor = site.visitor.bind(site);
  site.visitor = async ({ prepare, ...options } = {}) => {
    const prepareAll = (context) =>
      Promise.all([context.addInitScript(INTERPRETER), context.addInitScript(script), prepare?.(context)]);
    const visitor = await newVisitor({ ...options, locale, prepare: prepareAll });
    const page = takingEnglish(visitor.page);
    visitor.cell = (row, col, holds = '') =>
      page.getByRole('grid').getByLabel(new RegExp(`^row ${row + 1}, column ${col + 1}, ${holds}`));
    return visitor;
  };
}
