// Finds the games in JSON or JSON Lines, such as a match's file or a tournament's download.
// Each function throws a `Refusal` that says what is wrong.

import { t } from '../language/messages';
import { badText } from './notation';

const MOST_MEGABYTES = 50;
const MOST_GAMES = 100_000;
const TOO_LARGE = t('That is over {megabytes} MB. Split it between two lines, and open one part.', {
  megabytes: MOST_MEGABYTES,
});

export interface GameList {
  /** Never empty. A game is checked only when it is chosen. */
  games: unknown[];
  /** Whether the last line was left out, as when a match is still writing it. */
  isCutOff: boolean;
}

export const fieldOf = (value: unknown, name: string): unknown => (value as Record<string, unknown> | null)?.[name];

export const isJson = (text: string): boolean => /^[[{]/.test(text);

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Of one game, an answer that holds one or more, a list of games, or bare moves. */
function gamesOf(data: unknown): unknown[] {
  const isList = Array.isArray(data) && fieldOf(data[0], 'moves');
  const games = isList ? data : (fieldOf(data, 'games') ?? [fieldOf(data, 'game') ?? data]);
  if (!Array.isArray(games) || games.length === 0) throw badText(t('That JSON holds no game.'));
  return games;
}

function gamesOnLines(text: string): GameList {
  const lines = text.split(/\r\n?|\n/);
  const games: unknown[] = [];
  for (const [index, line] of lines.entries()) {
    // Trimming also drops the byte order mark of a file that was joined to another.
    if (!line.trim()) continue;
    const data = parsed(line.trim());
    if (data === undefined && index === 0)
      throw badText(
        t('That JSON is broken or cut off. Copy all of one game, from {opening} to {closing}.', {
          opening: '{',
          closing: '}',
        }),
      );
    if (data === undefined && index === lines.length - 1) return { games, isCutOff: true };
    const game = fieldOf(data, 'game') ?? data;
    if (!fieldOf(game, 'moves')) throw badText(t('Line {number} is not a game in JSON.', { number: index + 1 }));
    games.push(game);
  }
  return { games, isCutOff: false };
}

export function gamesIn(text: string): GameList {
  if (text.length > MOST_MEGABYTES * 1e6) throw badText(TOO_LARGE);
  // A game that was cut out of a list may still have its comma.
  const whole = parsed(text.replace(/,$/, ''));
  const list = whole === undefined ? gamesOnLines(text) : { games: gamesOf(whole), isCutOff: false };
  if (list.games.length > MOST_GAMES)
    throw badText(
      t('That holds over {count, plural, one {# game} other {# games}}. Open a part of it.', { count: MOST_GAMES }),
    );
  return list;
}

/** PowerShell saves a program's output as UTF-16, with a byte order mark. */
export async function textOf(file: File): Promise<string> {
  if (file.size > MOST_MEGABYTES * 1e6) throw badText(TOO_LARGE);
  const unreadable = () => Promise.reject(badText(t('That file could not be read. Choose it again.')));
  const bytes = new Uint8Array(await file.arrayBuffer().catch(unreadable));
  const text = new TextDecoder(bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf-16le' : 'utf-8').decode(bytes);
  if (!text.trim()) throw badText(t('That file is empty.'));
  if (text.includes('\0')) throw badText(t('That file is not text. If it is an archive, unpack it first.'));
  return text;
}
