// Asking for a take-back in an online game, and agreeing to one.

import type { Duel } from '../games/kinds';
import { t } from '../language/messages';
import { requestAsUser } from '../net/session';
import { Button } from '../ui/button';
import type { Table } from './table';

export default function TakeBack({ table, game }: { table: Table; game: Duel }) {
  const { id: game_id, offer, position, players } = game;
  const at = { game_id, ply: position.ply };
  const accept = () => requestAsUser('game.accept_take_back', at);
  // If the opponent's offer came first, the refusal would cover the question that the buttons now answer.
  const ask = () =>
    requestAsUser('game.ask_take_back', at).catch((caught: unknown) => {
      if (!table.game.value?.offer) throw caught;
    });
  if (offer) {
    return (
      <Button look="primary" icon="tick" onClick={() => table.attempt(accept)}>
        {t('Allow it')}
      </Button>
    );
  }
  if (game.rated || game.tournament || players.x.kind === 'bot' || players.o.kind === 'bot') return null;
  const hasMoved = table.you.value.some((side) => position.board.join().includes(side));
  const label = t('Ask to take your move back');
  return (
    <Button
      look="tool dimmable"
      icon="undo"
      title={label}
      aria-label={label}
      busy={!hasMoved}
      onClick={() => hasMoved && table.attempt(ask)}
    />
  );
}
