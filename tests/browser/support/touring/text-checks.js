// What can go wrong with a page's words in another language. All of it runs in the page.

/** Runs before the app. `ownWordsOf(text)` blanks what is not the app's: names and codes, as sent, typed or asked for. */
export function noteUsersText(catalogue) {
  const FIELD = /^(.*name|by|to|owner|organiser|player|.*code|card|password|token)$/;
  const ours = new Set(catalogue);
  const theirs = new Set();
  const note = (text) => text?.length > 1 && theirs.add(text);
  const noteFields = (json) =>
    JSON.parse(json, (field, value) => {
      if (value?.kind === 'rename') note(value.detail);
      if (typeof value === 'string' && FIELD.test(field) && !ours.has(value)) note(value);
      return value;
    });
  window.WebSocket = class extends WebSocket {
    constructor(...given) {
      super(...given);
      this.addEventListener('message', ({ data }) => noteFields(data));
    }
  };
  addEventListener('input', ({ target }) => target.type !== 'radio' && target.value.split(/[\n,]/).forEach(note), true);
  addEventListener('popstate', () =>
    note(/(?:(?<!admin\/)players\/|\?to=)([^?&]+)$/.exec(decodeURI(location.href))?.[1]),
  );
  window.ownWordsOf = (text) =>
    [...theirs]
      .filter((each) => text.includes(each))
      .sort((a, b) => b.length - a.length)
      .reduce((rest, each) => rest.replaceAll(each, ' '.repeat(each.length)), text);
}

/** Words in plain Latin letters, but for those that the translation has too: `kept`. */
export function leftInEnglish(kept) {
  const NOTATION = /\S*(:\/\/|\w\.\w|\w\/\w)\S*|\b[a-z]\d+\b|\b[A-Z\d]{3,}([- ][A-Z\d]{3,})*\b/g;
  const allowed = new Set([...kept, 'Noughts', 'Python', 'JavaScript', 'PowerShell', 'MB']);
  const texts = [document.title];
  for (const element of document.querySelectorAll('body *:not(noscript, code, code *, pre, textarea, [lang])')) {
    for (const name of ['aria-label', 'aria-description', 'aria-valuetext', 'placeholder', 'title', 'alt']) {
      texts.push(element.getAttribute(name) ?? '');
    }
    texts.push([...element.childNodes].map(({ data }) => data ?? ' ').join(''));
  }
  const isEnglish = (word) => /^[a-z]{2,}$/i.test(word) && !allowed.has(word);
  const wordsOf = (text) =>
    window
      .ownWordsOf(text)
      .replace(NOTATION, '')
      .match(/\p{sc=Latin}+/gu) ?? [];
  return [...new Set(texts)].filter((text) => wordsOf(text).some(isEnglish)).map((text) => `"${text}" is English`);
}

/** Words that are hidden by an edge, lie outside their box, or lie over others. A user's name may be cut short. */
export function cutOff() {
  const SLACK = 1.5;
  const found = new Set();
  const nameOf = (element) => [element.localName, ...element.classList].join('.');
  const report = (text, fault) => found.add(`"${window.readingsOf(text).at(-1)}" ${fault}`);
  const isInside = (line, box) =>
    line.left > box.left - SLACK &&
    line.right < box.right + SLACK &&
    line.top > box.top - SLACK &&
    line.bottom < box.bottom + SLACK;
  const isDrawn = (style) =>
    style.backgroundColor !== 'rgba(0, 0, 0, 0)' || (style.borderLeftWidth !== '0px' && style.borderTopWidth !== '0px');

  /** A font's box is taller than its letters. */
  function linesOf(node, start, end) {
    const range = new Range();
    range.setStart(node, start);
    range.setEnd(node, end);
    return [...range.getClientRects()]
      .filter(({ width }) => width > 0)
      .map(({ left, right, top, bottom, height }) => ({
        left,
        right,
        top: top + height / 4,
        bottom: bottom - height / 4,
      }));
  }

  /** The boxes that must hold an element's words, and the `layer` in which those float or scroll. Null if unseen. */
  function surroundingsOf(element) {
    const boxes = [];
    let layer;
    let scrolls = false;
    for (let around = element; around !== document.body; around = around.parentElement) {
      const style = getComputedStyle(around);
      if (style.display === 'inline' || style.display === 'contents') continue;
      const box = around.getBoundingClientRect();
      if (style.clipPath === 'inset(50%)' || style.opacity === '0') return null;
      scrolls ||= /auto|scroll/.test(style.overflow);
      if (!scrolls && /hidden|clip/.test(style.overflow)) boxes.push([box, `is cut off by ${nameOf(around)}`]);
      else if (!layer && !scrolls && (isDrawn(style) || around.matches('button'))) {
        boxes.push([box, `spills out of ${nameOf(around)}`]);
      }
      if (scrolls || style.zIndex !== 'auto' || /absolute|fixed|sticky/.test(style.position)) layer ??= around;
    }
    if (!scrolls) boxes.push([{ left: 0, right: innerWidth, top: -Infinity, bottom: Infinity }, 'is off the screen']);
    return { boxes, layer };
  }

  const placed = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const { data, parentElement } = node;
    const parts = [...window.ownWordsOf(data).matchAll(/[\p{L}\d]+( ?\S)*/gu)];
    if (parts.length === 0 || !parentElement.checkVisibility({ visibilityProperty: true })) continue;
    const { boxes, layer } = surroundingsOf(parentElement) ?? {};
    if (!boxes) continue;
    for (const line of parts.flatMap(({ 0: part, index }) => linesOf(node, index, index + part.length))) {
      const [, fault] = boxes.find(([box]) => !isInside(line, box)) ?? [];
      if (fault) report(data, fault);
      else placed.push({ ...line, node, layer });
    }
  }

  const overlap = (a, b, start, end) => Math.min(a[end], b[end]) - Math.max(a[start], b[start]) > SLACK;
  for (const [index, line] of placed.entries()) {
    const under = placed
      .slice(0, index)
      .find(
        (each) =>
          each.node !== line.node &&
          each.layer === line.layer &&
          overlap(each, line, 'top', 'bottom') &&
          overlap(each, line, 'left', 'right'),
      );
    if (under) report(line.node.data, `lies over "${window.readingsOf(under.node.data).at(-1)}"`);
  }

  for (const dialog of document.querySelectorAll('dialog[open]')) {
    if (dialog.scrollWidth > dialog.clientWidth) found.add('a dialog scrolls sideways');
  }

  const ruler = new OffscreenCanvas(1, 1).getContext('2d');
  for (const field of document.querySelectorAll('input:placeholder-shown, select')) {
    const text = field.placeholder ?? field.selectedOptions[0]?.text ?? '';
    const { paddingLeft, paddingRight, whiteSpace } = getComputedStyle(field);
    const { fontWeight, fontSize, fontFamily } = getComputedStyle(field, field.placeholder && '::placeholder');
    const lines = window
      .ownWordsOf(text)
      .trim()
      .split(field.options && whiteSpace === 'normal' ? ' ' : '\n');
    ruler.font = `${fontWeight} ${fontSize} ${fontFamily}`;
    const room = field.clientWidth - Number.parseFloat(paddingLeft) - Number.parseFloat(paddingRight);
    if (field.checkVisibility() && lines.some((line) => ruler.measureText(line).width > room + SLACK)) {
      report(text, `is cut off by ${nameOf(field)}`);
    }
  }
  return [...found];
}

/** For a language that runs from the right: the page must too, and no board may. */
export function wronglyTurned() {
  const found = [];
  const middleOf = (element) => {
    const { left, right } = element.getBoundingClientRect();
    return (left + right) / 2;
  };
  const logo = document.querySelector('.top-bar a');
  const isMirrored =
    getComputedStyle(document.querySelector('main')).direction === 'rtl' &&
    (!logo?.checkVisibility() || middleOf(logo) > innerWidth / 2);
  if (!isMirrored) found.push('the page is not mirrored');
  for (const element of document.querySelectorAll('main *')) {
    const { direction, textAlign } = getComputedStyle(element);
    if (direction === 'rtl' && textAlign === 'left') found.push(`${element.className} keeps to the left`);
  }
  for (const board of document.querySelectorAll('[role=grid]')) {
    const [first, second] = board.querySelectorAll('td');
    if (middleOf(first) > middleOf(second)) found.push('the board is mirrored');
  }
  return found;
}
