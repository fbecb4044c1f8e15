// The accounts that were given a recovery code at this device, and have not said that they saved it.

import { recallJson, remember } from '../browser/storage';
import { comparable } from '../games/players';
import { refusalOf } from '../net/refusal';

/** Beyond this, the oldest name is dropped. */
const MOST_NAMES = 100;

const stored = () => recallJson<string[]>('unsaved-codes', []);
const allBut = (name: string) => stored().filter((each) => each !== comparable(name));

function store(names: string[]): void {
  remember('unsaved-codes', names.length > 0 ? JSON.stringify(names.slice(-MOST_NAMES)) : null);
}

export const hasUnsavedCode = (name: string): boolean => stored().includes(comparable(name));

export const noteCodeUnsaved = (name: string): void => store([...allBut(name), comparable(name)]);

export const noteCodeSaved = (name: string): void => store(allBut(name));

/** Makes a request that gives `name` a new code. It is noted beforehand, as the page may never get the answer. */
export async function expectingCode<T>(name: string, request: () => Promise<T>): Promise<T> {
  const wasUnsaved = hasUnsavedCode(name);
  noteCodeUnsaved(name);
  try {
    return await request();
  } catch (caught) {
    if (!wasUnsaved && refusalOf(caught).code !== 'offline') noteCodeSaved(name);
    throw caught;
  }
}
