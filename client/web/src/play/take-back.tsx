// Asking for a take-back in an online game, and agreeing to one.

import type { Duel } from '../games/kinds';
import { requestAsUser } from '../net/session';
import { Button } from '../ui/button';
import type { Table } from './table';

export default function TakeBack({ table, game }: { table: Table; game: Duel }) {
  const { id: game_id, offer, position, players } = game;
  const send = (type: 'game.ask_take_back' | 'game.accept_take_back') =>
    table.attempt(() => requestAsUser(type, { game_id, ply: position.ply }));
  if (offer) {
    return (
      <Button look="primary" icon="tick" onClick={() => send('game.accept_take_back')}>
        Allow it
      </Button>
    );
  }
  if (game.rated || game.tournament || players.x.kind === 'bot' || players.o.kind === 'bot') return null;
  const hasMoved = table.you.value.some((side) => position.board.join().includes(side));
  const label = 'Ask to take your move back';
  return (
    <Button
      look="tool dimmable"
      icon="undo"
      title={label}
      aria-label={label}
      busy={!hasMoved}
      onClick={() => hasMoved && send('game.ask_take_back')}
    />
  );
}
