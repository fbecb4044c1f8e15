// A bot's part in a tournament. Its games arrive as any others do.

import type { Link } from './link';
import { type Message, Refused } from './messages';
import { BotError, codeIn } from './settings';

export class Tournament {
  isOver = false;
  #mustJoin = false;

  constructor(
    private readonly link: Link,
    private readonly code: string,
    private readonly log: (text: string) => void,
  ) {}

  hear(event: Message): void {
    if (event.type === 'link.up') {
      this.#mustJoin = true;
    } else if (event.type === 'tournament.state' && codeIn(event.code) === this.code) {
      this.#mustJoin ||= event.state === 'over';
    } else if (event.type === 'tournament.entry' && codeIn(event.code) === this.code) {
      const status = event.entry?.status ?? 'withdrawn';
      if (status === 'withdrawn' || status === 'removed') {
        throw new BotError(`The bot was ${status} from the tournament.`);
      }
      // An idle bot is not paired until it joins again. One that is out of a knockout has finished.
      this.#mustJoin ||= status === 'idle' || status === 'out';
    }
  }

  /** Joins, which is harmless for a bot that is in, and learns whether it is over. False if there is no need. */
  async attend(): Promise<boolean> {
    if (!this.#mustJoin || this.isOver) return false;
    const { code } = this;
    const joined = await this.link.ask('tournament.join', { code }).catch((error) => {
      // A full tournament stays full.
      if (error instanceof Refused && (!error.isTemporary || error.code === 'too_many')) return error;
      throw error;
    });
    const { tournament, entry } = await this.link.ask('tournament.get', { code, limit: 1 });
    const { name, state, players } = tournament;
    this.#mustJoin = false;
    if (state === 'over' && entry && entry.status !== 'removed') {
      this.isOver = true;
      const merit = 'strength' in entry ? 'strength' : 'score';
      this.log(`${name} is over. Place ${entry.rank} of ${players}, with a ${merit} of ${entry[merit]}.`);
    } else if (entry?.status === 'out') {
      this.isOver = true;
      this.log(`The bot is out of ${name}, which goes on without it.`);
    } else if (joined instanceof Refused) {
      throw new BotError(joined.message);
    } else {
      this.log(`Joined ${name}, which is ${state}.`);
    }
    return true;
  }
}
