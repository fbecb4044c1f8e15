// Decides whether the device or the server answers a request, and gives the device's answers.

import { effect, signal } from '@preact/signals';
import type { Ladder, OwnGame, Replies, Request } from '../generated/protocol';
import { t } from '../language/messages';
import { away, unlessAway } from '../net/away';
import { type Fields, type RequestType, tell } from '../net/connection';
import { offline, Refusal, refusalOf } from '../net/refusal';
import { type AskServer, asLocalWork, gameIdIn, isDeviceGame } from '../net/routing';
import { session, user } from '../net/session';
import { copyGame, copyUnfinished, renameCopy } from './copies';
import { act, carryOn, createGame, Moved, nameGame, startRematch } from './games';
import { noteClimbed, stepsClimbed } from './ladder';
import { isModuleLoaded, randomSeed, rules, searches, type Words } from './module';
import { isOnDevice, type KeptGame, wordsOf } from './records';
import { withheldPlies } from './running-games';
import { currentId, gameAt, inTurn, ownGames, rows } from './store';
import { isUploadOf, type ServersGame } from './sync/upload';
import { gameOnScreen } from './tabs';
import { CURSOR_PREFIX, currentView, pageOfHistory, pastGames, roundsUpTo, unfinishedViews } from './views';

const READS = /^game\.(get|watch|replay|series)$/;

function held(id?: string): KeptGame {
  const game = gameAt(id);
  if (game) return game;
  if (id && !isDeviceGame(currentId(id))) throw new Moved();
  if (id && isOnDevice(rows.peek().get(currentId(id)))) {
    throw new Refusal('not_found', t('Whoever played this game is not signed in now, and only they can see it.'));
  }
  throw new Refusal(
    'not_found',
    t('This game is not on this device. It was played on another one, or is no longer kept.'),
  );
}

/** The share of its time that the search for a hint has used. Undefined where that is not known. */
export const hintProgress = signal<number | undefined>(undefined);

async function findHint(game: KeptGame): Promise<object> {
  const { variant, moves, puzzle } = game.facts;
  if (!puzzle && (await withheldPlies(variant, moves)).has(moves.length)) {
    throw new Refusal('forbidden', t('No hint here: it is too like your game against a person.'));
  }
  function onProgress(share?: number): void {
    hintProgress.value = share;
  }
  const words = { ...wordsOf(game), do: 'hint', random: randomSeed() };
  return searches.ask<object>(words, 'hint', { onProgress }).finally(onProgress);
}

/** Performs an action, after carrying the game on if it is the server's. */
async function change(id: string, action: string, words?: Words): Promise<object> {
  const { facts, device } = held(id);
  if (!device && facts.result) throw new Refusal('game_over', t('This game is over. Start another.'));
  if (away.peek()) await carryOn(id);
  await act(id, action, words);
  return {};
}

const withOwnWins = (ladder: Ladder): Ladder => ({
  ...ladder,
  climbed: Math.max(ladder.climbed, stepsClimbed(ladder.variant)),
});

async function serve(asked: Request): Promise<object> {
  switch (asked.type) {
    case 'game.create':
      return { game_id: await createGame(asked) };
    case 'game.list':
      return { games: await inTurn(() => unfinishedViews(ownGames())) };
    case 'user.games':
      return pageOfHistory(asked);
    case 'ladder.get':
      return withOwnWins(await rules.ask<Ladder>({ do: 'ladder', variant: encodeURIComponent(asked.variant ?? '') }));
    case 'game.watch':
      if (away.peek() && gameAt(gameOnScreen()) === held(asked.game_id)) await carryOn(asked.game_id);
      return inTurn(() => currentView(held(asked.game_id)));
    case 'game.get':
      return inTurn(() => currentView(held(asked.game_id)));
    case 'game.replay':
      return rules.ask({ ...wordsOf(held(asked.game_id)), do: 'replay' });
    case 'game.series':
      return { rounds: await roundsUpTo(held(asked.game_id)) };
    case 'game.hint':
      return findHint(held(asked.game_id));
    case 'game.move':
      return change(asked.game_id, 'move', { ply: asked.ply, move: String(asked.move) });
    case 'game.resign':
    case 'game.abort':
    case 'game.draw':
    case 'game.discard':
    case 'game.pause':
    case 'game.resume':
      // as is: part of a request's type
      return change(asked.game_id, asked.type.slice('game.'.length));
    case 'game.take_back':
      await change(asked.game_id, 'take_back');
      return { game_id: currentId(asked.game_id) };
    case 'game.name':
      held(asked.game_id);
      if (away.peek()) await carryOn(asked.game_id);
      await nameGame(asked.game_id, asked.name ?? '');
      return {};
    case 'game.rematch':
      held(asked.game_id);
      await startRematch(asked.game_id);
      return {};
    default:
      throw offline();
  }
}

/** Whether the device can answer in the server's place. */
function canServe(asked: Request): boolean {
  switch (asked.type) {
    case 'game.create':
      return !asked.daily;
    case 'user.games':
      return (
        (!asked.name || asked.name === user.peek()?.name) && (asked.cursor ?? CURSOR_PREFIX).startsWith(CURSOR_PREFIX)
      );
    case 'game.list':
    case 'ladder.get':
      return true;
    default: {
      const copy = gameAt(gameIdIn(asked));
      return Boolean(copy && (!copy.facts.online || READS.test(asked.type)));
    }
  }
}

/** Whether the device answers although the server is there. */
function isForDevice(asked: Request): boolean {
  const id = gameIdIn(asked);
  if (id) return isDeviceGame(currentId(id)) || (asked.type === 'game.hint' && isModuleLoaded && canServe(asked));
  const isList = asked.type === 'game.list' || asked.type === 'user.games';
  const isDevicePage = asked.type === 'user.games' && Boolean(asked.cursor);
  return isList && canServe(asked) && (user.peek() === null || isDevicePage);
}

/**
 * Copies what the server has answered, and adds the games that have not joined the account. Nothing is awaited after the
 * answer, so that no event overtakes it.
 */
async function fromServer(asked: Request, ask: () => Promise<unknown>): Promise<unknown> {
  const waiting = () => ownGames().filter(isOnDevice);
  // The server lists a game before the tab that has sent it hears the answer, and that tab may never hear it.
  const notAmong = (listed: ServersGame[]) =>
    waiting().filter((kept) => !listed.some((game) => isUploadOf(kept, game)));
  const unfinished = asked.type === 'game.list' ? await unfinishedViews(waiting()).catch(() => []) : [];
  const reply = await ask();
  if (asked.type === 'game.list') {
    const { games } = reply as Replies['game.list'];
    copyUnfinished(games);
    const unsent = new Set(notAmong(games.map(({ game }) => game)).map(({ id }) => id));
    const listed = games.filter(({ game }) => currentId(game.id) === game.id);
    return { games: [...listed, ...unfinished.filter(({ game }) => unsent.has(game.id))] };
  }
  if (asked.type === 'user.games' && canServe(asked)) {
    const page = reply as Replies['user.games'];
    const unsent = notAmong(page.games.map((game) => ({ ...game, moved_at: game.ended_at })));
    return { ...page, games: [...pastGames(unsent, asked), ...page.games] };
  }
  if (asked.type === 'ladder.get') {
    const ladder = reply as Ladder;
    noteClimbed(ladder.variant, ladder.climbed);
    return withOwnWins(ladder);
  }
  if (asked.type === 'game.get' || asked.type === 'game.watch') copyGame(reply as OwnGame);
  if (asked.type === 'game.name') renameCopy(currentId(asked.game_id), asked.name);
  return reply;
}

/** After a request has got no answer: resolves to true once the server counts as away, or to false once it is back. */
function staysAway(): Promise<boolean> {
  let stop = () => {};
  return new Promise<boolean>((resolve) => {
    stop = effect(() => {
      if (away.value || session.value !== 0) resolve(away.value);
    });
  }).finally(() => stop());
}

export async function answer<T extends RequestType>(
  type: T,
  fields: Fields<T>,
  askServer: AskServer<T>,
): Promise<Replies[T]> {
  const asked = { type, ...fields } as Request;
  if (!isForDevice(asked)) {
    const id = gameIdIn(fields);
    const sent = id ? { ...fields, game_id: currentId(id) } : fields;
    if (!canServe(asked)) return (await fromServer(asked, () => askServer(sent))) as Replies[T];
    let asking: Promise<unknown> | undefined;
    try {
      return (await unlessAway(() => {
        asking = fromServer(asked, () => askServer(sent, true));
        return asking;
      })) as Replies[T];
    } catch (caught) {
      if (refusalOf(caught).code !== 'offline' || !(await staysAway())) throw caught;
    }
    // If the server answers after all, its game is one too many.
    const discard = (made: unknown) => tell('game.discard', { game_id: (made as Replies['game.create']).game_id });
    if (type === 'game.create') asking?.then(discard, refusalOf);
  }
  try {
    return (await asLocalWork(serve(asked))) as Replies[T];
  } catch (caught) {
    if (!(caught instanceof Moved)) throw caught;
    if (away.peek() || isForDevice(asked)) throw offline();
    return answer(type, fields, askServer);
  }
}
