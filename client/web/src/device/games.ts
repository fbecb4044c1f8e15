// Starting and changing the games on the device. Each change is stored before it is announced.

import { SIDES } from '../games/sides';
import { puzzleVariant } from '../games/variants';
import type { Move, Puzzle, Seat, Side } from '../generated/protocol';
import { t } from '../language/messages';
import { announce, type Fields } from '../net/connection';
import { Refusal } from '../net/refusal';
import { accountKey, tokenInUse, user } from '../net/session';
import { isRemembered } from '../one-device/remembered-players';
import { nameOf } from '../one-device/seated-players';
import { stepsClimbed } from './ladder';
import { randomSeed, type Step, searches, type Words } from './module';
import { agreeToNoPoints } from './no-points';
import { isStranded } from './owners';
import {
  type DeviceGame,
  type Facts,
  FORMAT,
  factsOf,
  isOnDevice,
  type KeptGame,
  type KeptSeat,
  leadFrom,
  newGameId,
  seatsOf,
} from './records';
import { deviceGames, gameAt, inTurn, noteChanges, ownGames, replacing, save } from './store';
import { playerNow } from './sync/claims';
import { replacementOf } from './sync/refused-names';
import { rematchOf, tryAction, VISITOR, viewOf } from './views';

const MOST_GAMES = 2000;
const MOST_UNFINISHED = 100;
const LONGEST_NAME = 40;

/** Thrown when a game has gone to the server while a request about it waited. */
export class Moved extends Error {}

const now = () => new Date().toISOString();

function checkRoom(): void {
  if (ownGames().filter(({ facts }) => !facts.result).length >= MOST_UNFINISHED) {
    throw new Refusal(
      'too_many',
      t('You have {count, plural, one {# unfinished game} other {# unfinished games}}. Finish or resign one first.', {
        count: MOST_UNFINISHED,
      }),
    );
  }
  if (deviceGames().length >= MOST_GAMES) {
    throw new Refusal(
      'too_many',
      t('This device is full of games. Connect it to the server, so that they can go there.'),
    );
  }
}

/** The server judges the rest of a name when the game joins the account. */
function checkedName(typed: string, field: string): string {
  const name = typed.trim();
  if ([...name].length <= LONGEST_NAME) return name;
  throw new Refusal(
    'bad_name',
    t('Keep the name to {count, plural, one {# character} other {# characters}}.', { count: LONGEST_NAME }),
    0,
    field,
  );
}

/** A new game for whoever is signed in. Its start is later than any other's, even if the date has been put back. */
function newGame(parts: Pick<KeptGame, 'facts' | 'seats' | 'name' | 'previous'>): DeviceGame {
  const startedAt = Math.max(Date.now(), (deviceGames().at(-1)?.device.startedAt ?? 0) + 1);
  const facts = { ...parts.facts, scored: false };
  return {
    ...parts,
    facts,
    format: FORMAT,
    id: newGameId(),
    revision: 0,
    owner: accountKey.peek(),
    device: { startedAt, playedBy: playerNow() },
  };
}

function seatFor({ name, token, computer }: Seat, side: Side): KeptSeat {
  if (computer) return { player: { name: '', kind: 'computer', level: computer } };
  if (name && replacementOf(name)) {
    throw new Refusal('bad_name', t('The server does not allow this name. Pick another one.'), 0, side);
  }
  if (name) return { player: { name: checkedName(name, side), kind: 'local' } };
  if (!token || token === tokenInUse.peek()) return { player: user.peek() ?? VISITOR, own: true };
  const known = nameOf(token);
  if (!known) throw new Refusal('bad_credentials', t('This player is signed out. Type their name instead.'), 0, side);
  return { player: { name: known, kind: 'person' }, token: isRemembered(token) ? token : undefined };
}

const hasTwoAccounts = ({ x, o }: KeptGame['seats']): boolean =>
  x?.player.kind === 'person' && o?.player.kind === 'person' && x.player.name !== o.player.name;

/** Resolves to the new game's id. */
export async function createGame(asked: Fields<'game.create'>): Promise<string> {
  const { variant, time = null, seed, difficulty, x = {}, o = {}, moves } = asked;
  const isPuzzle = variant === puzzleVariant();
  const seats = { x: seatFor(x ?? {}, 'x'), o: isPuzzle ? null : seatFor(o ?? {}, 'o') };
  if (hasTwoAccounts(seats)) await agreeToNoPoints();
  const wanted = { do: 'puzzle', seed: seed ?? randomSeed(), difficulty };
  const puzzle = isPuzzle ? await searches.ask<Puzzle>(wanted, 'puzzle') : undefined;
  const unrated = { online: false, rated: false, ratings: null, scored: false };
  const unplayed = { start_ply: 0, series: { x: 0, o: 0, draws: 0 }, clock: null, result: null, moved_at: now() };
  const facts: Facts = { variant, time, puzzle, moves: (moves ?? []) as Move[], ...unrated, ...unplayed };

  return inTurn(async () => {
    checkRoom();
    const step = await tryAction(newGame({ facts, seats }), 'create', { climbed: stepsClimbed(variant) });
    for (const side of SIDES) {
      const seat = seats[side];
      if (seat?.player.level) seat.player.name = step.game.players[side]?.name ?? '';
    }
    const game = newGame({ facts: factsOf({ ...step.game, moved_at: now() }), seats });
    await save(replacing(undefined, game));
    announce({ type: 'game.started', ...viewOf(game, step) });
    return game.id;
  });
}

/** Makes a game on the device of the copy at this address. Two tabs that do so at once get the same game. */
export async function carryOn(id: string): Promise<void> {
  const isWaiting = (game?: KeptGame): game is KeptGame => Boolean(game && !game.device && !game.facts.result);
  const first = gameAt(id);
  if (!isWaiting(first)) return;
  if (first.facts.scored) await agreeToNoPoints();
  await inTurn(async () => {
    const copy = gameAt(id);
    if (!isWaiting(copy)) return;
    const game = newGame(copy);
    Object.assign(game.device, { continues: copy.id, untouched: true });
    await save(replacing(copy, leadFrom(copy.id, game.id)), replacing(undefined, game));
    noteChanges();
  });
}

/** Replaces a game by what `changed` makes of it, and starts over whenever another tab is quicker. Null changes nothing. */
function update(id: string, changed: (game: DeviceGame) => Promise<[DeviceGame, () => void] | null>): Promise<void> {
  return inTurn(async () => {
    for (let attempt = 0; attempt < 5; attempt += 1) {
      const game = gameAt(id);
      if (!isOnDevice(game)) throw new Moved();
      const outcome = await changed(game);
      if (!outcome) return;
      if (await save(replacing(game, outcome[0]))) return outcome[1]();
    }
    throw new Refusal('unavailable', t('Another tab is changing this game. Close it, and try again.'));
  });
}

function announceStep({ id: game_id, facts }: KeptGame, step: Step, climbedBefore: number): void {
  const { result, series, clock } = step.game;
  if (step.moved) announce({ ...step.moved, type: 'game.moved', game_id });
  if (step.game.moves.length < facts.moves.length) noteChanges();
  if (!result || facts.result) return;
  announce({ type: 'game.over', game_id, result, series, clock, ratings: null });
  if (step.step_beaten > climbedBefore)
    announce({ type: 'ladder.climbed', variant: facts.variant, climbed: step.step_beaten });
}

/** Has the module perform an action, unless `isWanted` no longer holds when its turn comes. */
export function act(id: string, action: string, words: Words = {}, isWanted = (_: KeptGame) => true): Promise<void> {
  return update(id, async (game) => {
    if (!isWanted(game)) return null;
    const climbed = stepsClimbed(game.facts.variant);
    const step = await tryAction(game, action, words);
    const isPlayed = step.game.moves.length !== game.facts.moves.length || !step.game.result !== !game.facts.result;
    const facts = factsOf({ ...step.game, moved_at: isPlayed ? now() : game.facts.moved_at });
    const news = isPlayed && { untouched: false, refusal: undefined, stepBeaten: step.step_beaten };
    return [{ ...game, facts, device: { ...game.device, ...news } }, () => announceStep(game, step, climbed)];
  });
}

export const nameGame = (id: string, typed: string): Promise<void> =>
  update(id, async (game) => {
    const name = checkedName(typed, 'name') || undefined;
    return [{ ...game, name, device: { ...game.device, untouched: false } }, () => {}];
  });

/** A game has one rematch, however often it is asked for. */
export async function startRematch(id: string): Promise<void> {
  const asked = gameAt(id);
  if (asked?.facts.scored && !rematchOf(asked)) await agreeToNoPoints();
  await inTurn(async () => {
    for (let last = gameAt(id); !last || !rematchOf(last); last = gameAt(id)) {
      if (!last) throw new Moved();
      checkRoom();
      const { swaps_sides } = await tryAction(last, 'show');
      const step = await tryAction(last, 'rematch');
      const { x, o } = last.seats;
      const seats = seatsOf((side) => ((side === 'x') === swaps_sides ? o : x));
      const game = newGame({ facts: factsOf({ ...step.game, moved_at: now() }), seats, previous: last.id });
      if (isStranded(last)) {
        game.owner = last.owner;
        game.device.playedBy = last.device?.playedBy;
      }
      // Writing the last game again makes a second tab's rematch of it fail.
      if (!(await save(replacing(last, last), replacing(undefined, game)))) continue;
      return announce({ type: 'game.started', ...viewOf(game, step), rematch_of: last.id });
    }
  });
}
