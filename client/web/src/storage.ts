// What this browser remembers. Where storage is blocked or full, it lasts as long as the page.

type Key =
  | 'token'
  | 'name'
  | 'settings'
  | 'unsent-settings'
  | 'preset'
  | 'setup'
  | 'tournament'
  | 'seat-x'
  | 'seat-o'
  | 'regulars'
  | 'level'
  | 'drawing'
  | 'before-muting'
  | 'difficulty'
  | 'server'
  | 'timed-game'
  | 'search'
  | 'move'
  | 'rematch'
  | 'setup-code'
  | 'invitation-code';

const PREFIX = 'noughts.';
const unsaved = new Map<Key, string | null>();

const OF_ONE_TAB: Key[] = ['search', 'move', 'rematch', 'setup-code', 'invitation-code'];

const storeOf = (key: Key): Storage => (OF_ONE_TAB.includes(key) ? sessionStorage : localStorage);

export function recall(key: Key): string | null {
  if (unsaved.has(key)) return unsaved.get(key) ?? null;
  try {
    return storeOf(key).getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** What was remembered as JSON, else `otherwise`. */
export function recallJson<T>(key: Key, otherwise: T): T {
  try {
    return JSON.parse(recall(key) ?? 'null') ?? otherwise;
  } catch {
    return otherwise;
  }
}

/** Null forgets. */
export function remember(key: Key, value: string | null): void {
  try {
    if (value === null) storeOf(key).removeItem(PREFIX + key);
    else storeOf(key).setItem(PREFIX + key, value);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}

export function onChangeInOtherTab(key: Key, changed: () => void): void {
  addEventListener('storage', (event) => {
    if (event.key === PREFIX + key) changed();
  });
}
