import type { ErrorCode, ServerMessage } from '../generated/protocol';
import { type Arguments, phrased, t, translated } from '../language/messages';

/** A request that the server refused, or (`offline`) that got no answer. Its message is fit to show. */
export class Refusal extends Error {
  constructor(
    readonly code: ErrorCode | 'offline',
    message: string,
    readonly retryAfterMs = 2000,
    /** The name of the form's field that is at fault, where the code does not tell. */
    readonly field?: string,
    /** With `duplicate`: the game that the server has already. */
    readonly gameId?: string,
    /** The server's name for the cause. Compare this, as the message is in the player's language. */
    readonly key?: string,
  ) {
    super(message);
  }

  /** Whether the same request may succeed later on this connection. */
  get temporary(): boolean {
    return this.code === 'rate_limited' || this.code === 'unavailable';
  }
}

type SentError = Omit<Extract<ServerMessage, { type: 'error' }>, 'type'>;

/** These arguments are English names that the catalogue has. Any other is a number, or a user's own text. */
const CATALOGUED = ['achievement', 'level'];

function wordsOf({ message, key, arguments: given = {} }: SentError): string {
  const values: Arguments = {};
  for (const [name, value] of Object.entries(given)) {
    values[name] = CATALOGUED.includes(name) ? translated(String(value)) : value;
  }
  return phrased(message, { key, arguments: values });
}

export const refusalIn = (error: SentError) =>
  new Refusal(error.code, wordsOf(error), error.retry_after_ms, error.seat, error.game_id, error.key);

export const NEEDS_SERVER = t('The server is out of reach, and this needs it. You can still play on this device.');

export const offline = () => new Refusal('offline', NEEDS_SERVER);

/** Narrows what was caught. Anything but a refusal is a bug, and is thrown on. */
export function refusalOf(caught: unknown): Refusal {
  if (caught instanceof Refusal) return caught;
  throw caught;
}
