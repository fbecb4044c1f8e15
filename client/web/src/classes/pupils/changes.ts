// The requests that change pupils, for any number of them. They keep the tab's unprinted cards in step.

import { go, withQuery } from '../../browser/address';
import type { Replies } from '../../generated/protocol';
import type { Fields, RequestType } from '../../net/connection';
import { Refusal, refusalOf } from '../../net/refusal';
import { requestAsUser } from '../../net/session';
import { keepCards, keptCards, setCards } from '../cards/kept';
import { classPath } from '../paths';

/** So many of the longest names fit one request. */
const NAMES_AT_ONCE = 50;
/** A longer wait is shown as a refusal. */
const LONGEST_WAIT_MS = 10_000;

async function patiently<T extends RequestType>(type: T, fields: Fields<T>): Promise<Replies[T]> {
  for (;;) {
    try {
      return await requestAsUser(type, fields);
    } catch (caught) {
      const { code, retryAfterMs } = refusalOf(caught);
      if (code !== 'rate_limited' || retryAfterMs > LONGEST_WAIT_MS) throw caught;
      await new Promise((wake) => setTimeout(wake, retryAfterMs));
    }
  }
}

type Names = Fields<'class.remove'>['names'];

async function inParts(all: string[], change: (names: Names) => Promise<unknown>): Promise<void> {
  for (let at = 0; at < all.length; at += NAMES_AT_ONCE) {
    await change(all.slice(at, at + NAMES_AT_ONCE) as Names);
  }
}

/** Takes these pupils' cards from those kept for a class. */
function takeCards(class_id: string, names: string[]) {
  const kept = keptCards(class_id);
  setCards(
    class_id,
    kept.filter(({ name }) => !names.includes(name)),
  );
  return kept.filter(({ name }) => names.includes(name));
}

/** Goes on to the page that prints them. */
export async function replaceCards(class_id: string, all: string[]): Promise<void> {
  await inParts(all, async (names) => {
    // If the answer is lost, the old cards have ended all the same.
    takeCards(class_id, names);
    keepCards(class_id, (await patiently('class.new_cards', { class_id, names })).pupils);
  });
  const areAll = keptCards(class_id).length === all.length;
  await go(withQuery(classPath(class_id, 'cards'), { last: areAll ? null : String(all.length) }));
}

export const move = (class_id: string, all: string[], to: string): Promise<void> =>
  inParts(all, async (names) => {
    await patiently('class.move', { class_id, names, to });
    keepCards(to, takeCards(class_id, names));
  });

export const archive = (class_id: string, all: string[], archived: boolean): Promise<void> =>
  inParts(all, (names) => patiently('class.archive_pupil', { class_id, names, archived }));

export const remove = (class_id: string, all: string[]): Promise<void> =>
  inParts(all, async (names) => {
    await patiently('class.remove', { class_id, names });
    takeCards(class_id, names);
  });

export async function shelter(class_id: string, names: string[], sheltered: boolean): Promise<void> {
  for (const name of names) await patiently('class.edit_pupil', { class_id, name, sheltered });
}

/** A refusal names the form's field, as its code is that of a bad player name. */
export async function setRealName(class_id: string, name: string, real_name: string): Promise<void> {
  await requestAsUser('class.edit_pupil', { class_id, name, real_name }).catch((caught) => {
    const { code, message } = refusalOf(caught);
    throw code === 'bad_name' ? new Refusal(code, message, undefined, 'real_name') : caught;
  });
}

export async function rename(class_id: string, name: string, new_name: string): Promise<void> {
  await requestAsUser('class.edit_pupil', { class_id, name, new_name });
  // The server tidies a name as it does at a sign-up.
  const tidied = new_name.replaceAll('’', "'");
  setCards(
    class_id,
    keptCards(class_id).map((kept) => (kept.name === name ? { ...kept, name: tidied } : kept)),
  );
}
