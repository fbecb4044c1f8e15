// A whole bot, given a function that chooses a move.

import type { Challenge, Chooser, Options } from './api';
import { Games } from './games';
import { Link, Lost } from './link';
import { type Message, now, Refused, type SentChallenge } from './messages';
import { hasRules } from './position';
import { BotError, codeIn, readToken, socketUrl } from './settings';
import { isTimed } from './table';
import { Tournament } from './tournament';

function planOf(options: Options) {
  const { variant = 'super', queue = true, games = Infinity, atOnce = 8, tournament } = options;
  const usual = ({ time, variant }: Challenge) => tournament === undefined && isTimed(time) && hasRules(variant);
  const { accept = usual, log = (text: string) => console.error(text) } = options;
  if (options.computer && tournament) throw new BotError('Choose either the computer or a tournament.');
  return { ...options, variant, queue, games, atOnce, accept, log };
}

type Plan = ReturnType<typeof planOf>;

export async function run(choose: Chooser, options: Options = {}): Promise<void> {
  const plan = planOf(options);
  const link = new Link(socketUrl(plan.server), readToken(plan.tokenFile));
  try {
    const tournament = plan.tournament === undefined ? null : new Tournament(link, codeIn(plan.tournament), plan.log);
    await new Bot(link, new Games(link, choose, plan), tournament, plan).run();
  } finally {
    await link.close();
  }
}

/** Hears all that has happened, then moves, and looks for games only when no move is due. */
class Bot {
  #challenges: SentChallenge[] = [];
  #isOnline = false;
  #isQueued = false;
  #hasListed = false;
  #pausedUntil = 0;

  constructor(
    private readonly link: Link,
    private readonly games: Games,
    private readonly tournament: Tournament | null,
    private readonly plan: Plan,
  ) {}

  async run(): Promise<void> {
    for (let isIdle = false; ; ) {
      const event = await this.link.nextEvent(isIdle);
      if (event) await this.#hear(event);
      else if (this.#isDone()) return;
      isIdle = !event && !(this.#isOnline && ((await this.games.move()) || (await this.#tryToSeek())));
    }
  }

  #isDone(): boolean {
    return (this.tournament?.isOver || this.games.finished >= this.plan.games) && this.games.running === 0;
  }

  async #hear(event: Message): Promise<void> {
    switch (event.type) {
      case 'link.up':
        if (event.user.kind !== 'bot') {
          throw new BotError("That is not the token of a bot. The server's Bots page makes one.");
        }
        this.plan.log(`Signed in as ${event.user.name}.`);
        this.#isOnline = true;
        break;
      case 'link.down':
        this.#isOnline = this.#isQueued = this.#hasListed = false;
        break;
      case 'link.trouble':
        this.plan.log(event.text);
        break;
      case 'game.started':
        this.#isQueued = false;
        break;
      case 'queue.ended':
        this.#isQueued = false;
        // Without the pause, two programs with one token would keep taking the place from each other.
        this.#pausedUntil = now() + 2000;
        break;
      case 'challenge.received':
        if (!this.#challenges.some(({ code }) => code === event.challenge.code)) this.#challenges.push(event.challenge);
        break;
      case 'challenge.ended':
        this.#challenges = this.#challenges.filter(({ code }) => code !== event.code);
        break;
    }
    await this.games.hear(event);
    this.tournament?.hear(event);
  }

  async #tryToSeek(): Promise<boolean> {
    if (now() < this.#pausedUntil) return false;
    try {
      return await this.#seek();
    } catch (error) {
      if (error instanceof Lost) return false;
      if (!(error instanceof Refused)) throw error;
      if (!error.isTemporary) throw new BotError(error.message);
      this.plan.log(error.message);
      this.#pausedUntil = now() + error.waitMs;
      return false;
    }
  }

  /** Takes one step towards a game. False if there is none to take. */
  async #seek(): Promise<boolean> {
    const { variant, time, computer, queue } = this.plan;
    if ((await this.games.fetchMissedResult()) || (await this.tournament?.attend())) return true;
    const challenge = this.#challenges.shift();
    if (!this.#hasListed) {
      this.#challenges = (await this.link.ask('challenge.list')).received;
      this.#hasListed = true;
    } else if (challenge) {
      await this.#answer(challenge);
    } else if (this.tournament || this.games.running > 0) {
      return false;
    } else if (computer) {
      const seats = this.games.finished % 2 ? { x: { computer }, o: {} } : { x: {}, o: { computer } };
      await this.link.ask('game.create', { variant, time, ...seats });
    } else if (queue && !this.#isQueued) {
      await this.link.ask('queue.join', { variant, time });
      this.#isQueued = true;
    } else {
      return false;
    }
    return true;
  }

  async #answer({ code, creator: { name: opponent }, variant, rated, time }: SentChallenge): Promise<void> {
    const { atOnce, games, accept, log } = this.plan;
    const hasRoom = this.games.running < Math.min(atOnce, games - this.games.finished);
    const isWanted = hasRoom && (await accept({ variant, opponent, rated, time }));
    try {
      await this.link.ask(isWanted ? 'challenge.accept' : 'challenge.decline', { code });
    } catch (error) {
      if (error instanceof Refused && (!error.isTemporary || error.code === 'too_many')) {
        return log(`The challenge from ${opponent} came to nothing. ${error.message}`);
      }
      this.#hasListed = false;
      throw error;
    }
    if (!isWanted) log(`Declined a game of ${variant} against ${opponent}${time ? '' : ', which has no clock'}.`);
  }
}
