// Has the device's games and tries at tactics join their owners' accounts. The server takes each once, so any tab may
// do this at any time, and may be closed in the middle of it.

import { computed, effect, untracked } from '@preact/signals';
import { address } from '../../browser/address';
import { recallJson, remember } from '../../browser/storage';
import { t } from '../../language/messages';
import { away } from '../../net/away';
import { request } from '../../net/connection';
import { Refusal, refusalOf } from '../../net/refusal';
import { requestSeparately } from '../../net/separate-request';
import { server } from '../../net/server';
import {
  accountKey,
  ensureUser,
  type Leaver,
  leavers,
  newGuestKey,
  session,
  setLeavers,
  user,
} from '../../net/session';
import { claimVisitorsTries, forgetTriesOf, sendTries, unsentTriesOf } from '../../tactics/tries';
import { noteBeaten } from '../ladder';
import {
  type DeviceGame,
  type Facts,
  isAborted,
  isCopy,
  isLead,
  isOnDevice,
  type KeptGame,
  type KeptSeat,
  leadFrom,
  seatsOf,
} from '../records';
import {
  allRows,
  currentId,
  deleting,
  deviceGames,
  inTurn,
  leadTo,
  noteChanges,
  replacing,
  revise,
  rows,
  save,
} from '../store';
import { callOtherTabs, gameOnScreen } from '../tabs';
import { claimGames, unclaimedGamesOf } from './claims';
import { replacementOf } from './refused-names';
import { type Send, upload } from './upload';

/** How many addresses of games that have joined an account keep working. */
const LEADS_KEPT = 2000;
/** How many addresses of the server's games lead to the game that carried them on. */
const OLD_ADDRESSES_KEPT = 100;

const gamesOf = (owner: string): DeviceGame[] => deviceGames().filter((game) => game.owner === owner);

/** A game with no result that counts stays as it is while a tab shows it, since it may be played on or again. */
const hasResult = (game: KeptGame): boolean => Boolean(game.facts.result) && !isAborted(game);

const only = (id: string) => () => deviceGames().filter((game) => game.id === id);

/** The game as it was before anyone moved in it, with this result. */
function unplayed(game: DeviceGame, result: Facts['result']): DeviceGame {
  const { moves, start_ply } = game.facts;
  return { ...game, facts: { ...game.facts, moves: moves.slice(0, start_ply), result } };
}

/** If the server may have an earlier state of the game, it is left as aborted, so that the sync deletes that too. */
export const deleteGame = (id: string): Promise<void> =>
  revise(only(id), (game) => {
    const { startedAt, playedBy, continues, wasSent } = game.device;
    if (!continues && !wasSent) return null;
    return {
      ...unplayed(game, { winner: null, reason: 'aborted' }),
      device: { startedAt, playedBy, continues, wasSent },
    };
  });

/** Without a `refusal`, the game is sent again. */
export const noteRefusal = (id: string, refusal?: string): Promise<void> =>
  revise(only(id), (game) => ({ ...game, device: { ...game.device, refusal } }));

/** The seat as the server has it. */
function joinedSeat(seat: KeptSeat | null): KeptSeat | null {
  if (!seat) return null;
  const { player, own } = seat;
  const name = (player.kind === 'local' && replacementOf(player.name)) || player.name;
  return { player: { ...player, name }, own };
}

/** The server's game may have been played on elsewhere, and must stay within reach, so no lead can take its place. */
function noteOldAddress(before: string, now: string): void {
  const known = Object.entries(recallJson('old-addresses', {})).slice(1 - OLD_ADDRESSES_KEPT);
  remember('old-addresses', JSON.stringify({ ...Object.fromEntries(known), [`game/${before}`]: `game/${now}` }));
}

/** Leaves a lead and a copy in the game's place. If it has been played on since it was sent, it stays to be sent again. */
function join(game: DeviceGame, serverId: string): Promise<void> {
  return inTurn(async () => {
    const lead = leadTo(game);
    const atServerId = rows.peek().get(serverId);
    const changes = [replacing(game, leadFrom(game.id, serverId))];
    const isOwn = game.owner === accountKey.peek();
    const isCopied = isOwn && (!isLead(atServerId) || atServerId === lead);
    if (lead && !(isCopied && lead === atServerId)) changes.push(deleting(lead));
    if (isCopied) {
      const seats = seatsOf((side) => joinedSeat(game.seats[side]));
      const own: KeptGame = { ...game, id: serverId, seats, device: undefined };
      changes.push(replacing(atServerId, { ...(isCopy(atServerId) ? atServerId : own), previous: game.previous }));
    }
    if (!(await save(...changes))) return;
    if (lead && lead.id !== serverId) noteOldAddress(lead.id, serverId);
    if (isOwn && game.device.stepBeaten) noteBeaten(game.facts.variant, game.device.stepBeaten);
    if (address.peek().path.endsWith(game.id)) noteChanges();
  });
}

/** Whether a refusal is about this game, and would be given again. */
function isForGood({ code, field }: Refusal): boolean {
  if (code === 'bad_credentials') return Boolean(field);
  return ['bad_name', 'illegal_move', 'bad_request', 'bad_variant', 'forbidden', 'too_many'].includes(code);
}

/** The id of a game that the server may have already. If it has not, it gets an empty game. */
function idOnServer(game: DeviceGame, send: Send): Promise<string | undefined> {
  return upload(unplayed(game, null), send).catch((caught) => {
    if (isForGood(refusalOf(caught))) return undefined;
    throw caught;
  });
}

/** The server takes no aborted game. If it has an earlier state of this one, that is aborted too. */
async function dropAborted(game: DeviceGame, send: Send): Promise<void> {
  const { continues, wasSent } = game.device;
  for (const game_id of new Set([wasSent && (await idOnServer(game, send)), continues])) {
    const refusal = game_id && (await send('game.discard', { game_id }).then(() => null, refusalOf));
    if (refusal && !['game_over', 'not_found', 'forbidden'].includes(refusal.code)) throw refusal;
  }
  if (continues) return join(game, continues);
  // The lead keeps the next round in its series.
  await inTurn(() => save(game.previous ? replacing(game, leadFrom(game.id, game.previous)) : deleting(game)));
}

/** A server that has been restored from a backup may lack a game that it once had. */
async function serverHas(game_id: string, send: Send): Promise<boolean> {
  const refusal = await send('game.get', { game_id }).then(() => null, refusalOf);
  if (refusal && refusal.code !== 'not_found') throw refusal;
  return !refusal;
}

async function sendGame(game: DeviceGame, send: Send): Promise<void> {
  if (!game.facts.result && !game.device.wasSent) {
    await inTurn(() => save(replacing(game, { ...game, device: { ...game.device, wasSent: true } })));
  }
  const noted = rows.peek().get(game.id);
  if (isOnDevice(noted) && !isAborted(noted)) await join(noted, await upload(noted, send));
}

/** Sends an account's games, oldest first. Rejects at the first refusal that may pass. */
async function sendGames(owner: string, send: Send, isShown: (id: string) => boolean): Promise<void> {
  for (const { id } of gamesOf(owner)) {
    const game = rows.peek().get(id);
    if (!isOnDevice(game) || game.owner !== owner || game.device.refusal) continue;
    const { untouched, continues } = game.device;
    try {
      if (untouched && continues && (await serverHas(continues, send))) await join(game, continues);
      else if (!hasResult(game) && isShown(id)) continue;
      else if (isAborted(game)) await dropAborted(game, send);
      else await sendGame(game, send);
    } catch (caught) {
      const refusal = refusalOf(caught);
      if (!isForGood(refusal)) throw refusal;
      await noteRefusal(id, refusal.message);
    }
  }
}

/** Tries that the server refuses for good stay on the device, and hold nothing else up. */
const sendTriesOf = (owner: string, send: Send): Promise<void> =>
  sendTries(owner, send).catch((caught) => {
    if (!isForGood(refusalOf(caught))) throw caught;
  });

/** Sends the games of an account that has signed out, and then revokes its token. A deleted account's are deleted. */
async function seeOff({ key, token }: Leaver): Promise<void> {
  try {
    if (token) {
      const send: Send = (type, fields) => requestSeparately(type, fields, token);
      await sendGames(key, send, () => false);
      await sendTriesOf(key, send);
      await requestSeparately('auth.logout', {}, token);
    } else {
      forgetTriesOf(key);
      await revise(
        () => gamesOf(key),
        () => null,
      );
    }
  } catch (caught) {
    // With a dead token, the games wait until their owner signs in here again.
    if (refusalOf(caught).code !== 'bad_credentials') throw caught;
  }
  setLeavers(leavers().filter((leaver) => leaver.key !== key || leaver.token !== token));
}

/** A refusal that comes after the user has changed says nothing about the game. */
function sendingAs(owner: string): Send {
  const checkUser = () => {
    if (accountKey.peek() !== owner || !session.peek()) throw new Refusal('not_signed_in', t('Sign in first.'));
  };
  return async (type, fields) => {
    checkUser();
    return request(type, fields).catch((caught) => {
      checkUser();
      throw caught;
    });
  };
}

function dropOldLeads(): Promise<boolean> {
  const leads = allRows()
    .filter(isLead)
    .filter((lead) => !isOnDevice(rows.peek().get(lead.leadsTo)))
    .sort((one, another) => another.at - one.at);
  return inTurn(() => save(...leads.slice(LEADS_KEPT).map(deleting)));
}

/** The user's, or with nobody signed in the visitor's. A new guest gets the visitor's too. */
const unsentTries = (): number =>
  unsentTriesOf(accountKey.value).length + (accountKey.value === newGuestKey ? unsentTriesOf('').length : 0);

async function syncAll(): Promise<void> {
  if (!session.peek() || away.peek() || deviceGames().length + leavers().length + unsentTries() === 0) return;
  const { shown, isFirst } = await callOtherTabs();
  const isShown = (id: string) => [gameOnScreen(), ...shown].some((each) => each && currentId(each) === id);
  for (const leaver of leavers()) await seeOff(leaver);
  for (const game of gamesOf('')) if (isAborted(game) && !isShown(game.id)) await dropAborted(game, request);
  // Two tabs would make two guests.
  const hasVisitorPlayed = unclaimedGamesOf('').length + unsentTriesOf('').length > 0;
  if (isFirst && user.peek() === null && server.peek().guests && hasVisitorPlayed) await ensureUser();
  const owner = accountKey.peek();
  if (!owner) return;
  if (owner === newGuestKey && unclaimedGamesOf('').length > 0) await claimGames('', owner);
  if (owner === newGuestKey) claimVisitorsTries(owner);
  const before = gamesOf(owner).length;
  try {
    await sendGames(owner, sendingAs(owner), isShown);
  } finally {
    if (gamesOf(owner).length !== before) noteChanges();
  }
  await sendTriesOf(owner, sendingAs(owner));
  await dropOldLeads();
}

let isSyncing = false;
let isDue = false;
let retry = 0;

async function sync(): Promise<void> {
  isDue = true;
  if (isSyncing) return;
  isSyncing = true;
  try {
    while (isDue) {
      isDue = false;
      clearTimeout(retry);
      await syncAll().catch((caught) => {
        retry = setTimeout(sync, refusalOf(caught).retryAfterMs);
      });
    }
  } finally {
    isSyncing = false;
  }
}

/** It changes whenever there may be more to send. */
const reasonsToSync = computed(() => {
  const ready = deviceGames().filter((game) => !game.device.refusal && (hasResult(game) || game.id !== gameOnScreen()));
  return [
    session.value,
    away.value,
    unsentTries(),
    ...ready.map(({ id, owner, revision }) => id + owner + revision),
  ].join();
});

export function startSyncing(): void {
  effect(() => {
    if (reasonsToSync.value) untracked(sync);
  });
}
