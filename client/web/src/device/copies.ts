// Keeps copies of the user's games on the server: the unfinished ones that are not online, and the latest finished ones.

import { effect, untracked } from '@preact/signals';
import type { Event, OwnGame, PastGame, PastPlayer } from '../generated/protocol';
import { listen, request } from '../net/connection';
import { refusalOf } from '../net/refusal';
import { isDeviceGame } from '../net/routing';
import { accountKey, atSignIn, session, user } from '../net/session';
import type { Change } from './database';
import { noteClimbed } from './ladder';
import { type Facts, FORMAT, factsOf, isCopy, isLead, type KeptGame, seatsOf } from './records';
import { noteUnfinished } from './running-games';
import { allRows, deleting, replacing, rows, saveCopies } from './store';

const FINISHED_KEPT = 50;
/** How many past games are fetched, and as many puzzles. */
const FETCHED = 20;

function copyAt(id: string): KeptGame | undefined {
  const row = rows.peek().get(id);
  return isCopy(row) ? row : undefined;
}

const copies = () => allRows().filter(isCopy);

/** Nothing, if the copy is up to date or the device has carried its game on. */
function changeTo(id: string, parts: Pick<KeptGame, 'facts' | 'seats' | 'name' | 'previous'>): Change[] {
  const owner = accountKey.peek();
  const before = rows.peek().get(id);
  // A daily puzzle's launchers are the server's secret.
  if (!owner || isLead(before) || parts.facts.puzzle?.daily) return [];
  const { previous, earlierRounds } = copyAt(id) ?? {};
  const series = { previous: parts.previous ?? previous, earlierRounds };
  const copy = { format: FORMAT, id, revision: 0, owner, ...parts, ...series };
  return JSON.stringify(copy) === JSON.stringify(before) ? [] : [replacing(before, copy)];
}

function seatsIn(players: PastGame['players']): KeptGame['seats'] {
  const isUser = ({ name, kind }: PastPlayer) => name === user.peek()?.name && kind === user.peek()?.kind;
  return seatsOf((side) => {
    const player = players[side];
    if (!player) return null;
    const { name, kind, level, deleted } = player;
    return { player: { name, kind, level, deleted }, own: isUser(player) };
  });
}

function changesFor({ game, you, name }: OwnGame, previous?: string): Change[] {
  if (you.length === 0 || (game.online && !game.result)) return [];
  return changeTo(game.id, { facts: factsOf(game), seats: seatsIn(game.players), name, previous });
}

/** The ids of the games whose earlier rounds have been asked for. */
const askedRounds = new Set<string>();

/** A match's summary needs its earlier rounds, of which the device may have no copies. */
async function fetchEarlierRounds({ id, facts, seats, earlierRounds }: KeptGame): Promise<void> {
  const { x, o, draws } = facts.series;
  const hasSummary = !facts.online && !seats.x?.player.level && !seats.o?.player.level;
  if (!hasSummary || x + o + draws === 0 || earlierRounds || askedRounds.has(id)) return;
  askedRounds.add(id);
  const { rounds } = await request('game.series', { game_id: id }).finally(() => askedRounds.delete(id));
  const copy = copyAt(id);
  if (copy) saveCopies([replacing(copy, { ...copy, earlierRounds: rounds.filter((round) => round.id !== id) })]);
}

function store(changes: Change[]): void {
  saveCopies(changes);
  const finished = copies()
    .filter(({ facts }) => facts.result)
    .sort((one, another) => Date.parse(another.facts.moved_at) - Date.parse(one.facts.moved_at));
  saveCopies(finished.slice(FINISHED_KEPT).map(deleting));
}

function completeSeries({ game }: OwnGame): void {
  const copy = copyAt(game.id);
  if (copy) fetchEarlierRounds(copy).catch(refusalOf);
}

export function copyGame(own: OwnGame, previous?: string): void {
  store(changesFor(own, previous));
  completeSeries(own);
}

/** Takes the whole list of the user's unfinished games. */
export function copyUnfinished(games: OwnGame[]): void {
  noteUnfinished(games);
  const ended = copies().filter(({ id, facts }) => !facts.result && !games.some(({ game }) => game.id === id));
  store([...ended.map(deleting), ...games.flatMap((own) => changesFor(own))]);
  for (const own of games) completeSeries(own);
}

/** A history does not say whether a game was online. One against another account is taken to be. */
function changesForPast(game: PastGame): Change[] {
  if (copyAt(game.id)?.facts.result) return [];
  const { winner, reason, ended_at: moved_at, start_ply = 0, players } = game;
  const seats = seatsIn(players);
  const online = Object.values(seats).some((seat) => seat && !seat.own && !/local|computer/.test(seat.player.kind));
  const unknown = { series: { x: 0, o: 0, draws: 0 }, clock: null, scored: false };
  const facts = factsOf({ ...game, ...unknown, online, start_ply, moved_at, result: { winner, reason } });
  return changeTo(game.id, { facts, seats });
}

export function renameCopy(id: string, name?: string | null): void {
  const copy = copyAt(id);
  if (copy) store([replacing(copy, { ...copy, name: name ?? undefined })]);
}

function hear(event: Event): void {
  if (event.type === 'game.started' && !isDeviceGame(event.game.id)) copyGame(event, event.rematch_of);
  const copy = 'game_id' in event && event.game_id && copyAt(event.game_id);
  if (!copy) return;
  const change = (news: Partial<Facts>) =>
    store([replacing(copy, { ...copy, facts: factsOf({ ...copy.facts, ...news }) })]);
  const { moves } = copy.facts;
  const moved_at = new Date().toISOString();
  if (event.type === 'game.moved') {
    const missed = event.position.ply - moves.length - 1;
    if (missed === 0) change({ moves: [...moves, event.move], clock: event.clock, paused: undefined, moved_at });
    else if (missed > 0) store([deleting(copy)]);
  } else if (event.type === 'game.over') {
    change({ result: event.result, series: event.series, clock: event.clock, moved_at });
  } else if (event.type === 'game.presence' && event.clock) {
    change({ clock: event.clock });
  }
}

/** The account whose games this page has fetched. */
let fetchedFor = '';

async function fetchCopies(): Promise<void> {
  const owner = accountKey.peek();
  const isSameUser = () => accountKey.peek() === owner;
  const { games } = await request('game.list', {});
  if (isSameUser()) copyUnfinished(games);
  const { climbed } = await request('ladder.get', {});
  if (isSameUser()) noteClimbed(climbed);
  for (const puzzles of [false, true]) {
    const past = await request('user.games', { puzzles, practice: true, limit: FETCHED });
    if (isSameUser()) store(past.games.flatMap(changesForPast));
  }
  fetchedFor = owner;
}

export function startCopying(): void {
  listen(hear);
  // Whoever comes next must find nothing of the last user's that the server has anyway.
  accountKey.subscribe((key) =>
    saveCopies(
      copies()
        .filter(({ owner }) => owner !== key)
        .map(deleting),
    ),
  );
  let lastSignIn = atSignIn.peek();
  effect(() => {
    const signedIn = session.value !== 0 && atSignIn.value;
    if (!signedIn) return;
    untracked(() => {
      // A sign-in from before this code had loaded is out of date.
      if (signedIn !== lastSignIn) copyUnfinished(signedIn.games);
      lastSignIn = signedIn;
      if (fetchedFor !== accountKey.peek()) fetchCopies().catch(refusalOf);
    });
  });
}
