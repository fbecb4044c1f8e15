// Reads what a player pastes, opens or follows a link to: the notation, a link, or games as JSON.
// Each function rejects with a `Refusal` that says what is wrong.

import { absolute } from '../browser/address';
import { rules } from '../device/module';
import { findVariant } from '../games/variants';
import type { ListedVariant, Position, Result } from '../generated/protocol';
import { t, translated } from '../language/messages';
import { requestAsAnyone } from '../net/session';
import { coordinatesOf } from './coordinates';
import { fieldOf, type GameList, gamesIn, isJson } from './game-list';
import { badMove, badText, excerptOf, readMoves } from './notation';
import { endOfLine, isOnMainLine, movesTo, nodesAfter, pathTo, type Root, type TreeNode } from './tree';

const LONGEST_TEXT = 100_000;

/** Legal moves, and which of them to show. */
export interface Reading {
  variant: ListedVariant;
  root: Root;
  node: TreeNode;
}

/** See client/device/studying.hpp. */
export interface Reached {
  position: Position;
  result: Result | null;
  illegal: string | null;
}

export const reach = (variant: ListedVariant, node: TreeNode): Promise<Reached> =>
  rules.ask({ do: 'position', variant: variant.name, moves: movesTo(node).join(';') });

function gameNamed(name: string): ListedVariant {
  const variant = findVariant(name.trim().toLowerCase());
  if (!variant)
    throw badText(
      t('There is no game called “{name}”. Write a name such as super or grid-7x7-5.', { name: excerptOf(name) }),
    );
  if (variant.seats !== 2) throw badText(t('That is a puzzle. The analysis board takes only games for two.'));
  return variant;
}

async function readGame(name: string, moves: string): Promise<Reading> {
  const variant = gameNamed(name);
  const root = readMoves(moves, variant.board);
  const node = endOfLine(root);
  for (const end of new Set([node, ...nodesAfter(root).filter(({ children }) => children.length === 0)])) {
    const { position, illegal } = await reach(variant, end);
    const bad = pathTo(end)[position.ply];
    if (illegal && bad) throw badMove(bad.parent, coordinatesOf(bad.move), translated(illegal), !isOnMainLine(bad));
  }
  return { variant, root, node };
}

/** `usualGame` is for a text that names none. */
export async function readQuery(query: URLSearchParams, usualGame: string): Promise<Reading> {
  const reading = await readGame(query.get('game') || usualGame, query.get('moves') ?? '');
  const nodes = [reading.root, ...nodesAfter(reading.root)];
  return { ...reading, node: nodes[Number.parseInt(query.get('move') ?? '', 10)] ?? reading.node };
}

const isCell = (move: unknown): move is [number, number] =>
  Array.isArray(move) && move.length === 2 && move.every((part) => Number.isInteger(part) && part >= 0 && part < 26);

/** One game as JSON, or its bare moves. */
export function readData(game: unknown, usualGame: string): Promise<Reading> {
  const { name } = gameNamed(String(fieldOf(game, 'variant') ?? usualGame));
  const moves = Array.isArray(game) ? game : fieldOf(game, 'moves');
  if (!Array.isArray(moves)) throw badText(t('That JSON has no list of "moves".'));
  const bad = moves.findIndex((move) => !isCell(move));
  if (bad < 0) return readGame(name, moves.map(coordinatesOf).join(' '));
  throw badText(
    t('Move {number}, “{text}”: {reason}', {
      number: bad + 1,
      text: excerptOf(JSON.stringify(moves[bad])),
      reason: t('That is not the [row, column] of a cell.'),
    }),
  );
}

async function readLink(link: string, usualGame: string): Promise<Reading> {
  const query = /\banalysis\/?\?([^#]*)/.exec(link)?.[1];
  if (query !== undefined) return readQuery(new URLSearchParams(query), usualGame);
  const ownPath = link.startsWith(absolute('')) ? link.slice(absolute('').length) : '';
  const [, game_id, rest] = /^(?:game|review)\/([\w-]+)(.*)/.exec(ownPath) ?? [];
  if (!game_id) throw badText(t('That link leads to no analysis board, and to no game that is kept here.'));
  const reading = await readData((await requestAsAnyone('game.get', { game_id })).game, usualGame);
  const ply = Number.parseInt(new URLSearchParams(rest).get('move') ?? '', 10);
  return { ...reading, node: [reading.root, ...pathTo(reading.node)][ply] ?? reading.node };
}

/** JSON of several games gives a list to choose from. */
export async function readText(pasted: string, usualGame: string): Promise<Reading | GameList> {
  const text = pasted.trim();
  if (isJson(text)) {
    const list = gamesIn(text);
    return list.games.length === 1 && !list.isCutOff ? readData(list.games[0], usualGame) : list;
  }
  if (text.length > LONGEST_TEXT)
    throw badText(
      t('That is over {count, plural, one {# character} other {# characters}}, and is no JSON.', {
        count: LONGEST_TEXT,
      }),
    );
  if (!text) throw badText(t('Paste a game first: its moves, or its link.'));
  const link = /\b(?:https?|file):\/\/[^\s<>"]+/i.exec(text)?.[0];
  if (link) return readLink(link.replace(/[.,]$/, ''), usualGame);
  // A move begins with one letter, and a game's name with more.
  const [named = '', name = usualGame] = /^([a-z]{2}[\w×-]*):?/i.exec(text) ?? [];
  return readGame(name.replace('×', 'x'), text.slice(named.length));
}
