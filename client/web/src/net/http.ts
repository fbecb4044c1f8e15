// What the page fetches from the API.

import { absolute } from '../browser/address';
import { t } from '../language/messages';
import { offline, Refusal, refusalIn } from './refusal';
import { server } from './server';
import { atSignIn, roles, storedToken } from './session';

export const apiAddress = (path: string): string => absolute(`api/${path}`);

/** Whether the user may be shown games and players that a visitor is not. */
export const seesMore = (): boolean =>
  server.value.private || Boolean(roles.value.has_classes || atSignIn.value?.admin);

const unreachable = () => Promise.reject(offline());

/**
 * Rejects with a `Refusal`. The token goes only with what is `secret`, as it would displace the password of a proxy
 * that asks for one.
 */
export async function fetchApi(path: string, secret = seesMore(), signal?: AbortSignal): Promise<Blob> {
  const token = secret && storedToken();
  // as is: a header of HTTP
  const headers: HeadersInit = token ? { Authorization: `Bearer ${token}` } : {};
  const response = await fetch(apiAddress(path), { headers, signal }).catch(unreachable);
  if (response.ok) return response.blob().catch(unreachable);
  if (response.status === 429) {
    // A proxy's refusal has no JSON, and may have no header either.
    const seconds = Number(response.headers.get('Retry-After')) || 2;
    throw new Refusal('rate_limited', t('The server is busy. Try again in a moment.'), seconds * 1000);
  }
  throw refusalIn(await response.json().catch(unreachable));
}

export const fetchJson = async <T>(path: string, signal?: AbortSignal): Promise<T> =>
  new Response(await fetchApi(path, undefined, signal)).json().catch(unreachable);
