// Keeps a tap from doing what the player cannot have meant. It watches the whole page, so no control has to ask for it.

/** About as long as it takes to notice a change, and longer than a double tap. */
const MOMENT_MS = 500;
/** How far apart the two taps of a double tap may land. */
const SAME_SPOT_PX = 32;

const CONTROLS = 'button, a[href], label, [role=grid]';

const settling = new WeakMap<Element, number>();

/** CSS turns off pointer events on elements with `data-fresh`. */
function settle(control: Element): void {
  clearTimeout(settling.get(control));
  control.setAttribute('data-fresh', '');
  settling.set(
    control,
    setTimeout(() => control.removeAttribute('data-fresh'), MOMENT_MS),
  );
}

function noticeChange({ type, target, addedNodes }: MutationRecord): void {
  const place = target instanceof Element ? target : target.parentElement;
  if (type === 'attributes' && place) settle(place);
  let reworded = type === 'characterData';
  for (const node of addedNodes) {
    reworded ||= Boolean(node.textContent);
    if (!(node instanceof Element)) continue;
    for (const part of [node, ...node.querySelectorAll(CONTROLS)]) if (part.matches(CONTROLS)) settle(part);
  }
  // A countdown or a picture changes nothing of what a button does.
  const control = place?.closest('button, a[href], [role=timer], [aria-hidden=true]');
  if (reworded && control?.matches(CONTROLS)) settle(control);
}

interface Tap {
  at: number;
  x: number;
  y: number;
  /** The control or the board's cell that it landed on. */
  on: Element | null;
}

/**
 * Quick play on one board is no double tap, and neither is a second tap on what is marked `data-repeats`.
 * Where marks fall, two cells can mean the same column, so there the whole board counts as one control.
 */
function isSecondOfTwo(tap: Tap, first: Tap): boolean {
  if (tap.at - first.at > MOMENT_MS || Math.hypot(tap.x - first.x, tap.y - first.y) > SAME_SPOT_PX) return false;
  if (tap.on === first.on || tap.on?.closest('[data-gravity=true]')) return !tap.on?.matches('[data-repeats=true]');
  return !first.on?.closest('[role=grid]')?.contains(tap.on);
}

/** From now on, a control that has just appeared or changed ignores taps for a moment, and a double tap is one tap. */
export function guardTaps(): void {
  new MutationObserver((changes) => changes.forEach(noticeChange)).observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ['href'],
  });

  let taken: Tap | null = null;
  /** Null while the latest tap is ignored. It is judged as it lands, since a label makes two clicks of one tap. */
  let latest: Tap | null = null;

  function land({ timeStamp: at, clientX: x, clientY: y, target }: PointerEvent): void {
    const tap = { at, x, y, on: target instanceof Element ? target.closest('button, a, label, [role=grid] td') : null };
    latest = taken && isSecondOfTwo(tap, taken) ? null : tap;
  }

  function click(event: MouseEvent): void {
    // The keyboard's and scripts' clicks have no count.
    if (event.detail === 0) return;
    if (latest?.on) taken = latest;
    // A screen reader may click with no tap before it, so an ignored tap must not count for long.
    if (latest || !taken || event.timeStamp - taken.at > 2 * MOMENT_MS) return;
    event.preventDefault();
    event.stopPropagation();
  }

  addEventListener('pointerdown', land, true);
  addEventListener('click', click, true);
}
