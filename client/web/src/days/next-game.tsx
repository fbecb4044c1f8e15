import type { Game } from '../generated/protocol';
import { Link } from '../ui/link';
import { yourTurns } from './turns';

/** Once the player has moved, it leads to the most urgent game that waits for them. */
export default function NextGame({ game }: { game: Game }) {
  const turns = yourTurns.value;
  if (!turns[0] || turns.some((own) => own.game.id === game.id)) return null;
  return (
    <Link to={`game/${turns[0].game.id}`} class="button primary next-game" icon="forward">
      Next game
    </Link>
  );
}
