// What this browser remembers. Where storage is blocked or full, it lasts as long as the page.

type Key =
  | 'token'
  | 'name'
  | 'signing-up'
  | 'needs-no-code'
  | 'unsaved-codes'
  | 'code-at-seat'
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
  | 'catalogue'
  | 'timed-game'
  | 'account'
  | 'leavers'
  | 'last-players'
  | 'not-signed-out'
  | 'refused-names'
  | 'old-addresses'
  | 'ladder'
  | 'ladder-game'
  | 'device-games'
  | 'tactics'
  | 'push'
  | 'push-declined'
  | 'running-games'
  | 'time-spent'
  | 'search'
  | 'move'
  | 'rematch'
  | 'card'
  | 'card-tapped'
  | 'cards'
  | 'new-pupils'
  | 'new-players'
  | 'list'
  | 'released'
  | 'setup-code'
  | 'invitation-code';

/** A single file that is put on a site must not take up that site's account. */
const PREFIX = SINGLE_FILE ? 'noughts-file.' : 'noughts.';
const unsaved = new Map<string, string | null>();

/** A teacher's or an admin's unfinished work. Each starts with the key of its account and a space. */
export const OF_ONE_USER: Key[] = ['cards', 'new-pupils', 'new-players', 'list', 'released'];

const OF_ONE_TAB: Key[] = [
  'search',
  'move',
  'rematch',
  'setup-code',
  'invitation-code',
  'code-at-seat',
  ...OF_ONE_USER,
];

/** One address may serve another database tomorrow, as after a start in the wrong folder. */
const OF_ONE_DATABASE: Key[] = ['token', 'name', 'account', 'leavers', 'regulars', 'signing-up', 'unsaved-codes'];

/** The database id for keys that earlier releases stored without one. */
export const LEGACY = '';

let database = LEGACY;

export function enterDatabase(id = LEGACY): void {
  database = id;
}

const storeOf = (key: Key): Storage => (OF_ONE_TAB.includes(key) ? sessionStorage : localStorage);

const nameOf = (key: Key, at: string): string => PREFIX + key + (at && OF_ONE_DATABASE.includes(key) ? `.${at}` : '');

export function recall(key: Key, at = database): string | null {
  const name = nameOf(key, at);
  if (unsaved.has(name)) return unsaved.get(name) ?? null;
  try {
    return storeOf(key).getItem(name);
  } catch {
    return null;
  }
}

/** What was remembered as JSON, else `otherwise`. */
export function recallJson<T>(key: Key, otherwise: T, at = database): T {
  try {
    return JSON.parse(recall(key, at) ?? 'null') ?? otherwise;
  } catch {
    return otherwise;
  }
}

/** Null forgets. */
export function remember(key: Key, value: string | null, at = database): void {
  const name = nameOf(key, at);
  try {
    if (value === null) storeOf(key).removeItem(name);
    else storeOf(key).setItem(name, value);
    unsaved.delete(name);
  } catch {
    unsaved.set(name, value);
  }
}

export function forget(...keys: Key[]): void {
  for (const key of keys) remember(key, null);
}

export function onChangeInOtherTab(key: Key, changed: () => void): void {
  addEventListener('storage', (event) => {
    if (event.key === nameOf(key, database)) changed();
  });
}
