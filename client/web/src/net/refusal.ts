import type { ErrorCode } from '../generated/protocol';

/** A request that the server refused, or (`offline`) that got no answer. Its message is fit to show. */
export class Refusal extends Error {
  constructor(
    readonly code: ErrorCode | 'offline',
    message: string,
    readonly retryAfterMs = 2000,
    /** The name of the form's field that is at fault, where the code does not tell. */
    readonly field?: string,
  ) {
    super(message);
  }

  /** Whether the same request may succeed later on this connection. */
  get temporary(): boolean {
    return this.code === 'rate_limited' || this.code === 'unavailable';
  }
}

export const offline = () => new Refusal('offline', 'The server is out of reach. Try again in a moment.');

/** Narrows what was caught. Anything but a refusal is a bug, and is thrown on. */
export function refusalOf(caught: unknown): Refusal {
  if (caught instanceof Refusal) return caught;
  throw caught;
}
