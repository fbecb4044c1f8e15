// The server's address, the token and a tournament's code, as people type or save them.

import { readFileSync } from 'node:fs';

export class BotError extends Error {
  override name = 'BotError';
}

export function socketUrl(server?: string): string {
  const typed = (server || process.env.NOUGHTS_URL || 'http://127.0.0.1:8080').trim();
  const advice = "Give the server's address in full, such as https://games.example or http://192.168.1.5:8080.";
  let url: URL;
  try {
    url = new URL(typed);
  } catch {
    throw new BotError(advice);
  }
  if (!/^(http|ws)s?:$/.test(url.protocol) || url.username || url.port === '0') throw new BotError(advice);
  const path = url.pathname.replace(/(\/ws|\/index\.html)?\/*$/, '');
  return `${url.protocol.replace('http', 'ws')}//${url.host}${path}/ws`;
}

export function readToken(file?: string): string {
  if (file === undefined) {
    const token = process.env.NOUGHTS_TOKEN?.trim();
    if (!token) throw new BotError("Set NOUGHTS_TOKEN to your bot's token. The server's Bots page makes one.");
    return token;
  }
  let saved: Buffer;
  try {
    saved = readFileSync(file);
  } catch (error) {
    throw new BotError(`Cannot read the token in ${file}: ${(error as Error).message}.`);
  }
  // Windows PowerShell saves text as UTF-16. trim() also takes off a byte order mark.
  const token = saved.toString(saved[0] === 0xff ? 'utf16le' : 'utf8').trim();
  if (!/^[!-~]{1,4096}$/.test(token)) throw new BotError(`${file} must hold the bot's token and nothing else.`);
  return token;
}

/** A tournament's code in one spelling, from a code or a link. */
export const codeIn = (typed: string): string =>
  typed
    .replace(/^.*\/tournament\//, '')
    .replace(/[/?#].*/, '')
    .toUpperCase()
    .replace(/[^A-Z0-9]/g, '');
