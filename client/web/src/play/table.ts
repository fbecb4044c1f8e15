// The state of the open game: what the server has sent, and the player's actions that it has not yet confirmed.

import { batch, computed, effect, signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { whyIllegal } from '../board/illegal';
import { readdress, redirect } from '../browser/address';
import { computerSide, isAtOneDevice, ladderStepOf, seatedAccounts } from '../games/players';
import { isRealTime } from '../games/terms';
import type { BoardShape, Cell, Event, Game, Hint, Marks, Move, OwnGame, Position, Side } from '../generated/protocol';
import { t } from '../language/messages';
import { listen, setClockRuns, tell, upToDate } from '../net/connection';
import { follow } from '../net/follow';
import { shownGameId } from '../net/looking';
import { type Refusal, refusalOf } from '../net/refusal';
import { isDeviceGame, loadDevice } from '../net/routing';
import { requestAsUser, session, user } from '../net/session';
import { calledBy } from '../profile/player';
import type { Turn } from '../puzzle/scene';
import { AFTER_THE_RESULT_S, sound } from '../sound/tunes';
import { showsLiveGame } from './alerts';
import { afterEvent, type GameEvent, isAbout } from './events';
import { LOOKS_SENT_MS, PendingMove, UNSENT_WORDS } from './pending-move';
import { dismissFailure, failedOffer, noteAsking } from './rematch-offers';

export type GameAction = 'game.resign' | 'game.abort' | 'game.claim' | 'game.draw' | 'game.rematch' | 'game.decline';

/** The actions that can end a game, and what is said while the server has not confirmed them. */
const ENDINGS: Partial<Record<GameAction, string>> = {
  'game.resign': t('Resignation not sent yet'),
  'game.abort': t('Abort not sent yet'),
  'game.draw': t('Draw not sent yet'),
};

/** The server takes a move back by aborting the game and starting another, which to the player is the same one. */
const isAbortedComputerGame = (game: Game) => game.result?.reason === 'aborted' && Boolean(computerSide(game));

const sameMove = (one: Move, another: Move | undefined) => String(one) === String(another);

export class Table {
  readonly game = signal<Game | null>(null);
  /** The sides moved from here; none for a watcher. */
  readonly you = signal<Side[]>([]);
  /** What the user has called the game. */
  readonly name = signal('');
  /** Who moves for the user, if the user has a seat at another's device. */
  readonly host = signal<OwnGame['host']>(undefined);
  readonly marks = signal<Marks | undefined>(undefined);
  /** Whether a cell has had the first of its two taps. */
  readonly previewing = signal(false);
  /** A move that is shown, but that the server has not yet confirmed. */
  readonly pending = new PendingMove();
  /** The earlier position that the board shows in place of the present one. */
  readonly past = signal<Position | null>(null);
  /** A short message, such as why a move was taken back. */
  readonly note = signal<string | null>(null);
  /** What an action has opened over the game. */
  readonly dialog = signal<ComponentChildren>(null);
  /** The computer's advice for the current position. */
  readonly hint = signal<Hint | 'asked' | null>(null);
  /** The step of the ladder that this game has just climbed. */
  readonly climbed = signal<number | null>(null);
  /** Why the game cannot be shown. */
  readonly failure = signal<Refusal | null>(null);
  /** The move that led to the current position, if it was seen to happen. */
  readonly lastTurn = signal<Turn | null>(null);
  /** Whether the other accounts in the game have been found to be at this device. */
  readonly seatsChecked = signal(false);

  /** Whether an account is signed in at this device now. The seat check supplies it. */
  isSeated = (_name: string): boolean => false;
  /** Whether the game ended while it was shown. */
  sawEnd = false;

  /** A game on the device does not depend on the connection. */
  readonly #upToDate = computed(() => isDeviceGame(this.game.value?.id) || upToDate.value);
  #clockReadAt = 0;
  /** Since when the server's clocks may have stood, or started again. */
  #doubtedAt: number | null = null;
  /** False from the loss of a connection until the next snapshot. */
  readonly #hearsAll = signal(false);
  /** Those of `ENDINGS` that await the server's answer, the latest first. */
  readonly #endings = signal<GameAction[]>([]);
  readonly #endingOverdue = signal(false);
  #declining = false;
  #takingBack = false;
  #stopWatching = () => {};
  #stopFollowing = () => {};

  constructor(private id: string) {}

  /** Follows the game until the returned function is called. */
  open(): () => void {
    const stops = [
      listen((event) => this.#hear(event)),
      session.subscribe((ready) => {
        if (!ready && !isDeviceGame(this.id)) this.#hearsAll.value = false;
      }),
      this.#upToDate.subscribe((isUpToDate) => {
        if (!isUpToDate) this.#doubtedAt ??= performance.now();
        else if (this.#doubtedAt !== null && this.#hearsAll.peek()) this.#readAgain();
      }),
      effect(() => {
        const isShown = this.#hearsAll.value && !this.failure.value && this.unchecked.length === 0;
        const game = isShown ? this.game.value : null;
        shownGameId.value = game?.id ?? null;
        setClockRuns(
          Boolean(game && isRealTime(game.time) && !game.result && !isDeviceGame(game.id) && this.you.value.length > 0),
        );
      }),
      effect(() => {
        const game = this.game.value;
        showsLiveGame.value = Boolean(game && !game.result && (game.online || this.you.value.length === 0));
      }),
    ];
    this.#watch(this.id);
    return () => {
      for (const stop of stops) stop();
      this.#stopWatching();
      shownGameId.value = null;
      showsLiveGame.value = false;
      setClockRuns(false);
      if (failedOffer.peek()?.gameId === this.id) dismissFailure();
    };
  }

  #watch(game_id: string): void {
    this.#stopWatching();
    this.id = game_id;
    this.#readAgain();
    this.#stopWatching = () => {
      this.#stopFollowing();
      tell('game.unwatch', { game_id });
    };
  }

  /** Fetches a snapshot. After a delay, only that tells whether the server refunded clock time. */
  #readAgain(): void {
    const game_id = this.id;
    this.#stopFollowing();
    this.#stopFollowing = follow(
      'game.watch',
      { game_id },
      (snapshot) => {
        this.failure.value = null;
        this.#load(snapshot);
        if (snapshot.game.paused && snapshot.you.length > 0) requestAsUser('game.resume', { game_id }).catch(refusalOf);
      },
      (refusal) => {
        this.failure.value = refusal;
      },
    );
  }

  /** Goes on with the game that has taken this one's place, on the same screen. */
  #carryOnAs(gameId: string): void {
    this.#watch(gameId);
    readdress(`game/${gameId}`);
  }

  /** Time since the game's clock was read. It stops while the server is unreachable or stalled. */
  elapsedMs(): number {
    return Math.max(0, (this.#doubtedAt ?? performance.now()) - this.#clockReadAt);
  }

  /** The accounts for which the board stays hidden, and the clock stands. */
  get unchecked(): string[] {
    return this.seatsChecked.value ? [] : this.#otherAccounts;
  }

  get #otherAccounts(): string[] {
    const game = this.game.value;
    return game ? seatedAccounts({ game, you: this.you.value }, user.value?.name) : [];
  }

  /** Call it before a move or an ending. If an account has left since the game was opened, it hides the board again. */
  confirmSeats(): boolean {
    const areSeated = this.#otherAccounts.every(this.isSeated);
    if (!areSeated) this.seatsChecked.value = false;
    return areSeated;
  }

  /** The side that may choose a move here now. */
  get mover(): Side | null {
    const turn = this.game.value?.position.turn;
    return turn && this.you.value.includes(turn) && !this.pending.value ? turn : null;
  }

  /** A headline and a detail, while the player must be told that the server may not have what they did. */
  get unsentWords(): readonly [string, string] | null {
    const [ending] = this.#endings.value.map((action) => ENDINGS[action]);
    if (
      ending &&
      !this.game.value?.result &&
      !isDeviceGame(this.id) &&
      (this.#endingOverdue.value || !upToDate.value)
    ) {
      return [ending, t('Waiting for the server…')];
    }
    return this.pending.unsent.value ? UNSENT_WORDS : null;
  }

  preview(): void {
    this.note.value = null;
    this.previewing.value = true;
  }

  choose(move: Cell, board: BoardShape): void {
    this.previewing.value = false;
    const position = this.game.value?.position;
    if (!position?.turn || this.pending.value || this.you.value.length === 0) return;
    const problem = this.mover ? whyIllegal(position, move, board) : t('Wait for your turn.');
    if (problem) this.refuse(problem);
    else this.play(move);
  }

  /** Shows and sends one of the legal moves. */
  play(move: Move): void {
    const side = this.mover;
    const ply = this.game.value?.position.ply;
    if (!side || ply === undefined || !this.confirmSeats()) return;
    batch(() => {
      this.note.value = null;
      this.hint.value = null;
      this.lastTurn.value = null;
      this.pending.hold({ game_id: this.id, ply, move, side });
    });
    sound(side === 'x' ? 'moveX' : 'moveO');
    this.#sendMove();
  }

  /** Resolves to whether the server did what `task` asked. If not, the reason is noted. */
  async attempt(task: () => Promise<unknown>): Promise<boolean> {
    this.note.value = null;
    try {
      await task();
      return true;
    } catch (caught) {
      this.refuse(refusalOf(caught).message);
      return false;
    }
  }

  act(action: GameAction): void {
    this.#declining = action === 'game.decline';
    if (this.game.value?.result) noteAsking(action === 'game.rematch' ? this.id : null);
    const send = () => this.attempt(() => requestAsUser(action, { game_id: this.id }));
    if (ENDINGS[action]) this.#sendEnding(action, send);
    else send();
  }

  async #sendEnding(action: GameAction, send: () => Promise<unknown>): Promise<void> {
    if (this.#endings.value.includes(action) || !this.confirmSeats()) return;
    this.#endings.value = [action, ...this.#endings.value];
    const timer = setTimeout(() => {
      this.#endingOverdue.value = true;
    }, LOOKS_SENT_MS);
    await send();
    clearTimeout(timer);
    this.#endings.value = this.#endings.value.filter((each) => each !== action);
    if (this.#endings.value.length === 0) this.#endingOverdue.value = false;
  }

  async askForHint(): Promise<void> {
    this.note.value = null;
    if (!this.mover || this.hint.value) return;
    this.hint.value = 'asked';
    const game_id = this.id;
    await this.attempt(async () => {
      const hint = await requestAsUser('game.hint', { game_id });
      if (game_id === this.id && this.mover && hint.ply === this.game.value?.position.ply) this.hint.value = hint;
    });
    if (this.hint.value === 'asked') this.hint.value = null;
  }

  async takeBack(): Promise<void> {
    if (this.#takingBack) return;
    this.#takingBack = true;
    const isDone = await this.attempt(() => requestAsUser('game.take_back', { game_id: this.id }));
    // The server starts another game, but the device takes the move back in this one.
    if (!isDone || isDeviceGame(this.id)) this.#takingBack = false;
  }

  #sendMove(): void {
    if (this.#hearsAll.value) this.pending.send((reason) => this.refuse(reason));
  }

  refuse(reason: string): void {
    this.note.value = reason;
    sound('refused');
  }

  #load({ game, you, name = '', marks, host }: OwnGame): void {
    const before = this.game.value;
    if (game.rematch_id && (game.taken_back || isAbortedComputerGame(game))) {
      this.#carryOnAs(game.rematch_id);
      return;
    }
    // The game has moved to the device, or from there to the server.
    if (game.id !== this.id) {
      this.pending.transfer(this.id, game.id);
      this.#carryOnAs(game.id);
    }
    if (!game.online && !game.result && you.length > 0) loadDevice();
    if (before?.id !== game.id) {
      this.#takingBack = false;
      this.pending.restore(game.id, you);
    }
    if (before?.id === game.id && !before.rematch_id && game.rematch_id && you.length > 0) {
      redirect(`game/${game.rematch_id}`);
      return;
    }
    this.#clockReadAt = performance.now();
    this.#doubtedAt = isDeviceGame(game.id) || upToDate.peek() ? null : this.#clockReadAt;
    batch(() => {
      this.#hearsAll.value = true;
      this.you.value = you;
      this.name.value = name;
      this.marks.value = marks;
      this.host.value = host;
      this.failure.value = null;
      if (game.position.ply !== before?.position.ply) this.lastTurn.value = null;
      this.#show(game);
    });
    this.#sendMove();
  }

  #hear(event: Event): void {
    const game = this.game.value;
    const replaced = this.#takingBack || (game && isAbortedComputerGame(game));
    if (event.type === 'game.started' && event.rematch_of === this.id) {
      if (replaced) {
        this.#carryOnAs(event.game.id);
        this.#load(event);
      } else redirect(`game/${event.game.id}`);
    } else if (event.type === 'game.rematched' && event.game_id === this.id && replaced) {
      this.#carryOnAs(event.rematch_id);
    } else if (
      event.type === 'ladder.climbed' &&
      game?.result &&
      !this.climbed.value &&
      game.variant === event.variant &&
      ladderStepOf(game) === event.climbed
    ) {
      this.climbed.value = event.climbed;
      sound('unlock', AFTER_THE_RESULT_S);
    }
    // Between a new connection and its snapshot, an event would be applied to a game that has missed others.
    if (!game || !this.#hearsAll.value || !isAbout(event, game.id)) return;
    if (event.type === 'game.over' && event.taken_back) {
      this.#takingBack = true;
      this.note.value = t('The move was taken back.');
    }
    if (this.#takingBack && event.type === 'game.over' && event.result.reason === 'aborted') return;
    if ('clock' in event) this.#clockReadAt = performance.now();
    batch(() => {
      this.#remarkOn(event, game);
      this.#show(afterEvent(game, event));
    });
  }

  #remarkOn(event: GameEvent, before: Game): void {
    const you = this.you.value;
    if (event.type === 'game.moved') {
      const { move, flight = [], position: after } = event;
      this.lastTurn.value = { before: before.position, move, flight, after };
      if (!sameMove(move, this.pending.value?.move)) sound(event.by === 'x' ? 'moveX' : 'moveO');
      const player = before.players[event.by];
      const isOwn = !player || (you.includes(event.by) && !isAtOneDevice(before));
      const late = isOwn
        ? t('Your time ran out, so a random move was played.')
        : t('{name}’s time ran out, so a random move was played.', { name: calledBy(player) });
      this.note.value = event.auto ? late : null;
    } else if (event.type === 'game.over') {
      const { winner } = event.result;
      this.note.value = null;
      // A puzzle sounds its own ending, once the missile has landed.
      if (before.puzzle) return;
      if (winner) sound(you.length === 1 && !you.includes(winner) ? 'loss' : 'win');
      else if (!isAbortedComputerGame(afterEvent(before, event))) sound('draw');
    } else if (event.type === 'game.offered') {
      const { offer } = before;
      if (event.offer) this.#declining = false;
      this.note.value = null;
      if (event.offer || !offer || this.#declining) return;
      if (offer.kind !== 'rematch' && you.includes(offer.by) && event.declined)
        this.note.value =
          offer.kind === 'draw' ? t('Your offer of a draw was declined.') : t('Your take-back was declined.');
      if (offer.kind === 'rematch' && !you.includes(offer.by)) this.note.value = t('The offer of a rematch has ended.');
    }
  }

  #show(game: Game): void {
    const before = this.game.value;
    if (game.result || game.id !== before?.id || game.position.ply !== before.position.ply) {
      this.hint.value = null;
      this.previewing.value = false;
    }
    if (game.result && before && !before.result) this.sawEnd = true;
    this.game.value = game;
    const pending = this.pending.value;
    if (!pending || (game.position.ply === pending.ply && !game.result)) return;
    this.pending.drop();
    if (!game.result && !sameMove(pending.move, game.moves[pending.ply])) {
      this.refuse(t('Your move came too late: another was played first.'));
    }
  }
}
