// The bot's end of the connection, which lives on a thread of its own.

import { setImmediate as otherWork } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { type Message, Refused, type Replies, type Request } from './messages';
import { BotError } from './settings';

const LONGEST_WAIT_MS = 500;

/** The connection ended before the answer came. */
export class Lost extends Error {}

/** Gives the server's events. Its methods reject with a BotError once there is no point in connecting again. */
export class Link {
  readonly #worker: Worker;
  readonly #inbox: (Message | Error)[] = [];
  readonly #putAside: Message[] = [];
  #lastId = 0;
  #wake = () => {};

  constructor(url: string, token: string) {
    // The program's own flags, such as --eval, are not for the worker.
    this.#worker = new Worker(new URL('connection.js', import.meta.url), { workerData: { url, token }, execArgv: [] });
    const put = (message: Message | Error) => {
      this.#inbox.push(message);
      this.#wake();
    };
    this.#worker.on('message', put).on('error', put);
  }

  async close(): Promise<void> {
    await this.#worker.terminate();
  }

  /** With `wait`, it waits a moment for one. */
  async nextEvent(wait: boolean): Promise<Message | undefined> {
    return this.#putAside.shift() ?? this.#take(wait);
  }

  /** Sends a request if there is a connection. Only an error answers it, as an event. */
  tell(request: Request): void {
    this.#worker.postMessage(request);
  }

  /** The reply, once any events that the request caused have come too. Rejects with Refused or Lost. */
  async ask<Type extends string>(type: Type, fields: object = {}): Promise<Replies[Type]> {
    const [id, ping] = [++this.#lastId, ++this.#lastId];
    this.tell({ type, id, ...fields });
    this.tell({ type: 'ping', id: ping });
    let reply: Message | undefined;
    for (let message: Message | undefined; message?.id !== ping; ) {
      message = await this.#take(true);
      if (message?.id === id) reply = message;
      if (message && !message.id) this.#putAside.push(message);
      if (message?.type === 'link.down') throw new Lost();
    }
    if (!reply) throw new Lost();
    if (reply.type === 'error') throw new Refused(reply);
    return reply as Replies[Type];
  }

  async #take(wait: boolean): Promise<Message | undefined> {
    if (this.#inbox.length === 0) await (wait ? this.#arrival() : otherWork());
    const message = this.#inbox.shift();
    if (message instanceof Error) throw message;
    if (message?.type === 'link.failed') throw new BotError(message.text);
    if (message?.type === 'auth.signed_out') {
      throw new BotError('The bot was signed out: its token may have been replaced.');
    }
    return message;
  }

  #arrival(): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, LONGEST_WAIT_MS);
      this.#wake = () => {
        clearTimeout(timer);
        resolve();
      };
    });
  }
}
