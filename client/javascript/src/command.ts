// A bot as a command.

import { parseArgs } from 'node:util';
import type { Chooser, Options, Time } from './api';
import { run } from './bot';
import { BotError } from './settings';

const HELP = `A Noughts bot. Its token is in NOUGHTS_TOKEN.

  --server URL       the server's address, in place of NOUGHTS_URL
  --token-file FILE  a file that holds the token
  --variant NAME     the game to ask for, such as super, drop or grid-7x7-5
  --time TIME        its clock, such as 3+2, 90s+1, 10/move or 100ms/move
  --no-queue         only wait for challenges
  --computer LEVEL   play the computer: easy, medium or hard
  --tournament CODE  play in this tournament, given as a code or a link
  --games N          stop after so many games
  --at-once N        decline challenges while so many games are running`;

const [text, flag] = [{ type: 'string' }, { type: 'boolean' }] as const;
const FLAGS = {
  server: text,
  'token-file': text,
  variant: text,
  time: text,
  'no-queue': flag,
  computer: text,
  tournament: text,
  games: text,
  'at-once': text,
  help: { ...flag, short: 'h' },
};

function countOf(name: string, typed?: string): number | undefined {
  if (typed === undefined) return undefined;
  if (!/^[1-9]\d*$/.test(typed)) throw new Error(`${name}: give a whole number from 1 up`);
  return Number(typed);
}

function timeOf(typed?: string): Time | undefined {
  if (typed === undefined) return undefined;
  const eachMove = /^(\d+)(ms|s)?\/move$/.exec(typed);
  if (eachMove) return { [eachMove[2] === 'ms' ? 'move_ms' : 'quick_s']: Number(eachMove[1]) };
  const [, initial, inSeconds, increment = 0] = /^(\d+)(s)?(?:\+(\d+))?$/.exec(typed) ?? [];
  if (initial) return { initial_s: Number(initial) * (inSeconds ? 1 : 60), increment_s: Number(increment) };
  throw new Error('--time: give minutes and an increment as 3+2, or write 90s+1, 10/move or 100ms/move');
}

function exit(status: number, words: string): never {
  (status === 0 ? console.log : console.error)(words);
  process.exit(status);
}

function commandLine(): Options {
  try {
    const { values } = parseArgs({ options: FLAGS });
    if (values.help) exit(0, HELP);
    const { server, variant, computer, tournament } = values;
    const options: Options = {
      ...{ server, variant, computer, tournament },
      tokenFile: values['token-file'],
      time: timeOf(values.time),
      queue: values['no-queue'] ? false : undefined,
      games: countOf('--games', values.games),
      atOnce: countOf('--at-once', values['at-once']),
    };
    return Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined));
  } catch (error) {
    return exit(2, `${(error as Error).message}\n\n${HELP}`);
  }
}

export async function main(choose: Chooser, defaults: Options = {}): Promise<void> {
  try {
    await run(choose, { ...defaults, ...commandLine() });
  } catch (error) {
    if (error instanceof BotError) exit(1, error.message);
    throw error;
  }
}
