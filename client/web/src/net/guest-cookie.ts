// A second copy of a guest's token, which outlasts what Safari deletes after a week. Only the server can read it.

import { absolute } from '../browser/address';
import { offline } from './refusal';
import { server } from './server';

const ANSWER_WITHIN_MS = 5000;

const ask = (method: string, token = '') =>
  fetch(absolute(`api/guest/${server.peek().database}/cookie`), {
    method,
    headers: { 'Noughts-Token': token },
    // The page's own policy would hide its origin, which the server checks.
    referrerPolicy: 'strict-origin',
    signal: AbortSignal.timeout(ANSWER_WITHIN_MS),
  }).catch(() => null);

export const backUpGuest = (token: string) => ask('PUT', token);

/** Another guest's copy stays. */
export const dropBackUp = (token: string) => ask('DELETE', token);

/** Rejects with a `Refusal` if there may be one, which a new guest would replace. */
export async function backedUpGuest(): Promise<string | null> {
  const answer = await ask('POST');
  if (!answer || answer.status === 429 || answer.status >= 500) throw offline();
  return answer.ok ? (await answer.text().catch(() => Promise.reject(offline()))).trim() : null;
}
