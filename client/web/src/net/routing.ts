// Sends each request to the server or to the device, which answers as the server would. The device's code loads later.

import { signal } from '@preact/signals';
import { recall } from '../browser/storage';
import type Device from '../device/device';
import type { Replies } from '../generated/protocol';
import { loadRest } from '../language/rest';
import { away, unlessAway } from './away';
import { type Fields, type RequestType, request } from './connection';

/** Null until its code has loaded. */
export const device = signal<typeof Device | null>(null);

/** Whether the device holds games that have not joined an account. They may be anyone's. */
export const hasDeviceGames = signal(Boolean(recall('device-games')));

/** Goes up when games on the device have changed without an event, so that they must be read again. */
export const deviceChanges = signal(0);

/** How many things are on their way from this device, and so are worth waiting for while the server is away. */
export const localWork = signal(0);

export function asLocalWork<T>(work: Promise<T>): Promise<T> {
  localWork.value = localWork.peek() + 1;
  return work.finally(() => localWork.value--);
}

/** No id of the server's has a hyphen. */
export const isDeviceGame = (id?: string | null): boolean => SINGLE_FILE || Boolean(id?.includes('-'));

export const gameIdIn = (fields: object) => (fields as { game_id?: string }).game_id;

/** Whether the device can answer some requests of this type. */
export const deviceKnows = (type: RequestType): boolean => /^(game\.(?!emote|live)|ladder|user\.games)/.test(type);

let loading: Promise<typeof Device | null> | undefined;

/** Resolves to null if its code cannot be fetched. */
export function loadDevice(): Promise<typeof Device | null> {
  loading ??= asLocalWork(
    loadRest()
      .then(() => import('../device/device'))
      .then(
        async ({ default: loaded }) => {
          await loaded.start();
          device.value = loaded;
          return loaded;
        },
        () => {
          loading = undefined;
          return null;
        },
      ),
  );
  return loading;
}

/** `hasFallback` says that the device answers if the server does not. */
export type AskServer<T extends RequestType> = (fields: Fields<T>, hasFallback?: boolean) => Promise<Replies[T]>;

/**
 * Rejects with a `Refusal`. `ready` resolves once the server can be asked. It is told to be patient for a game that only
 * the server has, in which the player has nothing else to do.
 */
export async function route<T extends RequestType>(
  type: T,
  fields: Fields<T>,
  ready: (patient: boolean) => Promise<void>,
): Promise<Replies[T]> {
  const gameId = gameIdIn(fields);
  const askServer: AskServer<T> = async (sent, hasFallback) => {
    await ready(Boolean(gameId) && !hasFallback);
    return request(type, sent, hasFallback);
  };
  if (!deviceKnows(type)) return unlessAway(() => askServer(fields));
  const isNeeded = away.peek() || hasDeviceGames.peek() || isDeviceGame(gameId);
  const here = device.peek() ?? (isNeeded && (await loadDevice()));
  if (here) return here.answer(type, fields, askServer);
  if (gameId) return askServer(fields);
  // The page may have only just started, on a network that answers nothing.
  return unlessAway(() => askServer(fields)).catch(async (caught) => {
    const loaded = away.peek() && (await loadDevice());
    if (!loaded) throw caught;
    return loaded.answer(type, fields, askServer);
  });
}
