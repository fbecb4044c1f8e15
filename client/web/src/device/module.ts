// The rules and the computer: client/device/ as WebAssembly. Searches have a worker of their own, so that no move waits
// for one.

import type { Game, GameMovedEvent, Round } from '../generated/protocol';
import { t } from '../language/messages';
import { offline, Refusal, refusalIn } from '../net/refusal';
import { moduleBytes, newWorker } from './files';
import { newQueue } from './queue';
import { weightsOf } from './weights';

/** The fields of a request. No value may hold a space, and one that is null or undefined is left out. */
export type Words = Record<string, string | number | null | undefined>;

/** The answer to an action on a game. See client/device/playing.hpp. */
export interface Step {
  game: Game;
  moved: Omit<GameMovedEvent, 'type'> | null;
  due_ms: number | null;
  computer_to_move: boolean;
  round: Round | null;
  swaps_sides: boolean;
  step_beaten: number;
}

export interface SearchOptions {
  /** Ends the search, which then rejects. */
  signal?: AbortSignal;
  onProgress?(share: number): void;
}

let compiling: Promise<WebAssembly.Module> | undefined;

export let isModuleLoaded = false;

/** Rejects as offline if the module cannot be fetched or compiled. */
export function loadModule(): Promise<WebAssembly.Module> {
  compiling ??= moduleBytes()
    .then(async (bytes) => {
      const compiled = await WebAssembly.compile(bytes);
      isModuleLoaded = true;
      return compiled;
    })
    .catch(() => {
      compiling = undefined;
      throw offline();
    });
  return compiling;
}

const textOf = (words: Words): string =>
  Object.entries(words)
    .map(([key, value]) => `${key}=${value ?? ''}`)
    .join(' ');

/** The requests that run the computer's search. */
const NEED_WEIGHTS = ['think', 'hint', 'review', 'lines'];

class Instance {
  readonly #inTurn = newQueue();
  #worker: Worker | null = null;
  #subject = '';
  /** The games whose weights the worker has been sent. */
  readonly #weighted = new Set<string>();

  /** Another `subject` than the last gets a new worker, which frees the memory of the last. */
  ask<T>(words: Words, subject = '', { signal, onProgress }: SearchOptions = {}): Promise<T> {
    return this.#inTurn(async () => {
      const compiled = await loadModule();
      if (subject !== this.#subject) this.#end();
      const game = String(words.variant);
      const lacksWeights = NEED_WEIGHTS.includes(String(words.do)) && !this.#weighted.has(game);
      const bytes = lacksWeights && (await weightsOf(game));
      const failure = () => new Refusal('unavailable', t('This device could not work that out. Try again.'));
      if (signal?.aborted) throw failure();
      this.#subject = subject;
      if (!this.#worker) {
        this.#worker = newWorker();
        this.#worker.postMessage(compiled);
      }
      const worker = this.#worker;
      if (bytes) worker.postMessage({ game, bytes });
      if (lacksWeights) this.#weighted.add(game);
      const answer = await new Promise<string>((resolve, reject) => {
        const fail = () => {
          signal?.removeEventListener('abort', fail);
          this.#end();
          reject(failure());
        };
        signal?.addEventListener('abort', fail);
        worker.onerror = fail;
        worker.onmessage = ({ data }) => {
          if (typeof data === 'number') return onProgress?.(data);
          signal?.removeEventListener('abort', fail);
          resolve(data);
        };
        worker.postMessage(textOf(words));
      }).then(JSON.parse);
      if (answer.code) throw refusalIn(answer);
      return answer;
    });
  }

  #end(): void {
    if (!this.#worker) return;
    this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker.terminate();
    this.#worker = null;
    this.#weighted.clear();
  }
}

export const rules = new Instance();
export const searches = new Instance();

/** From 0 to 2³¹ − 1. */
export const randomSeed = (): number => Math.floor(Math.random() * 2 ** 31);
