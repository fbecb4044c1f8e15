/** A language: its tag, its own name, its direction, and the addresses of its first file and of the rest. */
export type Listed = [tag: string, name: string, direction: string, first: string, rest: string];

/** The global `words`, which first-paint.ts makes and a language's files fill. */
export interface Words {
  language: string;
  /** By `idOf`. English has only those with arguments. */
  messages: Record<string, string | ((values: Record<string, string | number>) => string)>;
  /** How an argument stands in a message. */
  show(value: string | number): string;
  /** English is the first. */
  all: Listed[];
  /** The language that a page would ask for if it were loaded now. */
  wanted(): Listed;
  /** Runs a language's file. */
  load(address: string): Promise<unknown>;
  /** Resolves once the first visit's messages are there. */
  ready?: Promise<unknown>;
}
