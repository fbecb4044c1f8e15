// A bot's running games, and its moves in them.

import { inspect } from 'node:util';
import type { Chooser, Move, Options, Result } from './api';
import type { Link } from './link';
import { type Message, now, type OwnGame, Refused, type Request } from './messages';
import { illegalMove } from './position';
import { Table } from './table';

type Listeners = Pick<Options, 'onResult'> & Required<Pick<Options, 'log'>>;

/** Plays every two-sided game of the account, however it came about. */
export class Games {
  finished = 0;
  readonly #tables = new Map<string, Table>();
  /** Those that ended while the connection was lost. */
  readonly #missed: Table[] = [];
  #resendAt = Infinity;

  constructor(
    private readonly link: Link,
    private readonly choose: Chooser,
    private readonly listeners: Listeners,
  ) {}

  /** Leaves out the games that an opponent can keep open for days. */
  get running(): number {
    return [...this.#tables.values()].filter(({ willEnd }) => willEnd).length + this.#missed.length;
  }

  async hear(event: Message): Promise<void> {
    const table = 'game_id' in event ? this.#tables.get(event.game_id) : undefined;
    if (event.type === 'link.up') {
      this.#resume(event.games, event.at);
    } else if (event.type === 'game.started') {
      this.#sitDown(event, event.at);
    } else if (event.type === 'error' && !event.id) {
      this.#hearRefusal(new Refused(event));
    } else if (table && event.type === 'game.moved') {
      table.advance(event.move, event.position);
      table.setClock(event);
    } else if (table && event.type === 'game.presence') {
      table.setClock(event);
    } else if (table && event.type === 'game.over') {
      this.#tables.delete(event.game_id);
      await this.#report(table, event.result);
    } else if (event.type === 'game.offered' && event.offer) {
      this.link.tell({ type: 'game.decline', game_id: event.game_id });
    }
  }

  /** Moves in the game whose time runs out first. False if it is the bot's turn in none. */
  async move(): Promise<boolean> {
    const tables = [...this.#tables.values()];
    if (now() >= this.#resendAt) {
      this.#resendAt = Infinity;
      for (const { answer } of tables) if (answer) this.link.tell(answer);
    }
    const waiting = tables.filter(({ isOwnTurn, answer }) => isOwnTurn && !answer);
    const [table] = waiting.sort((one, another) => one.due - another.due);
    if (!table) return false;
    // A turn may come in any game while the bot thinks, so the one with the least time sets the pace.
    const paces = tables.filter((each) => each === table || each.hasClock).map(({ budget }) => budget);
    table.answer = await this.#think(table, Math.min(...paces) / waiting.length);
    this.link.tell(table.answer);
    return true;
  }

  /** False if no result is missing. */
  async fetchMissedResult(): Promise<boolean> {
    const missed = this.#missed.at(-1);
    if (!missed) return false;
    const found = await this.link.ask('game.get', { game_id: missed.game.id }).catch((error) => {
      // Aborted games are removed in time.
      if (!(error instanceof Refused) || error.isTemporary) throw error;
    });
    this.#missed.pop();
    if (found?.game.result) await this.#report(new Table({ ...found, you: missed.sides }, 0), found.game.result);
    return true;
  }

  #resume(listed: OwnGame[], at: number): void {
    for (const [id, table] of this.#tables) {
      if (listed.some(({ game }) => game.id === id)) continue;
      this.#tables.delete(id);
      this.#missed.push(table);
    }
    for (const own of listed) this.#sitDown(own, at);
    this.#resendAt = at;
  }

  #sitDown(own: OwnGame, at: number): void {
    if (own.you.length === 0 || !own.game.players.o) return;
    const table = new Table(own, at);
    const { id, rated, variant, side, opponent } = table.game;
    const earlier = this.#tables.get(id);
    this.#tables.set(id, table);
    if (!earlier) {
      this.listeners.log(
        `Game ${id}: ${rated ? 'rated ' : ''}${variant} as ${side.toUpperCase()} against ${opponent}.`,
      );
    } else if (earlier.answer?.type === 'game.resign' || earlier.answer?.ply === table.position.ply) {
      table.answer = earlier.answer;
    }
  }

  #hearRefusal({ isTemporary, waitMs, code, message }: Refused): void {
    if (isTemporary) this.#resendAt = now() + waitMs;
    // These two mean that the game went on while the bot thought.
    else if (code !== 'stale_ply' && code !== 'game_over') this.listeners.log(message);
  }

  async #think(table: Table, budget: number): Promise<Request> {
    const { position, game } = table;
    const resign = (why: string, ...more: string[]) => {
      const again = `To get this position: start('${game.variant}', ${JSON.stringify(table.game.moves)})`;
      this.listeners.log([`Game ${game.id}: resigning, because ${why}`, ...position.board, again, ...more].join('\n'));
      return { type: 'game.resign', game_id: game.id };
    };

    let chosen: Move;
    try {
      chosen = await this.choose(position, game, table.clock(budget));
    } catch (error) {
      return resign(`the function threw ${error instanceof Error ? error : inspect(error)}.`, inspect(error));
    }
    const move = position.legal.find(([row, col]) => chosen?.length === 2 && chosen[0] === row && chosen[1] === col);
    if (!move) return resign(illegalMove(position, chosen).message);
    return { type: 'game.move', game_id: game.id, ply: position.ply, move };
  }

  async #report({ game }: Table, { winner, reason }: Result): Promise<void> {
    if (reason === 'aborted') return this.listeners.log(`Game ${game.id}: aborted.`);
    this.finished += 1;
    const verdict = winner === game.side ? 'won' : 'lost';
    this.listeners.log(`Game ${game.id}: ${winner ? verdict : 'drawn'} (${reason}).`);
    await this.listeners.onResult?.(game, { winner, reason });
  }
}
