import { useLayoutEffect, useState } from 'preact/hooks';
import type { Profile } from '../generated/protocol';
import { roles } from '../net/session';
import { type Ask, askInEachSession } from './lists/asking';

async function isClassmate(name: string, ask: Ask): Promise<boolean> {
  for (const { id, archived } of (await ask('class.list', {})).classes) {
    if (archived) continue;
    const { teachers, pupils } = await ask('class.get', { class_id: id });
    if ([...teachers, ...pupils].some((member) => member.name === name)) return true;
  }
  return false;
}

/** Whether shelter lets the user challenge or befriend this player. For a sheltered pupil, false until it is known. */
export function useMayMeet({ user: { name, kind }, owner }: Profile): boolean {
  const [classmate, setClassmate] = useState<string | null>(null);
  const known = roles.value;
  const isHouseBot = kind === 'bot' && !owner;
  const isFree = !known.sheltered || isHouseBot;
  useLayoutEffect(() => {
    if (isFree) return undefined;
    return askInEachSession(
      async (ask) => setClassmate((await isClassmate(name, ask)) ? name : null),
      () => setClassmate(null),
    );
  }, [name, isFree, known]);
  return isFree || classmate === name;
}
