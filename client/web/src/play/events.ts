import type { Event, Game } from '../generated/protocol';

export type GameEvent = Extract<Event, { game_id: string }>;

export const isAbout = (event: Event, gameId: string): event is GameEvent =>
  'game_id' in event && event.game_id === gameId;

/** The game as it stands after one of its events. */
export function afterEvent(game: Game, event: GameEvent): Game {
  switch (event.type) {
    case 'game.moved': {
      const { position, clock, move } = event;
      return {
        ...game,
        position,
        clock,
        moves: [...game.moves, move],
        can_abort: event.can_abort ?? false,
        claim_at: undefined,
      };
    }
    case 'game.over': {
      const { result, series, clock, ratings } = event;
      const position = { ...game.position, turn: null, legal: [] };
      return { ...game, result, series, clock, ratings, position, offer: null, can_abort: false };
    }
    case 'game.offered':
      return { ...game, offer: event.offer };
    case 'game.presence':
      return { ...game, players: event.players, clock: event.clock };
    case 'game.rematched':
      return { ...game, rematch_id: event.rematch_id, offer: null };
    // An emote changes nothing, and neither must an event of a later release.
    default:
      return game;
  }
}
