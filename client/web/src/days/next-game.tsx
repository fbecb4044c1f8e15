import type { Game, OwnGame } from '../generated/protocol';
import { t } from '../language/messages';
import { TurnOffer } from '../push/offer';
import { Link } from '../ui/link';
import { gamesByDays, yourTurns } from './turns';

/** Once the player has moved, it leads to the most urgent game that waits for them, or else offers notifications. */
export default function NextGame({ game }: { game: Game }) {
  const turns = yourTurns.value;
  const isThisGame = (own: OwnGame) => own.game.id === game.id;
  if (turns.some(isThisGame)) return null;
  if (!turns[0]) return gamesByDays.value.some(isThisGame) ? <TurnOffer /> : null;
  return (
    <Link to={`game/${turns[0].game.id}`} class="button primary next-game" icon="forward">
      {t('Next game')}
    </Link>
  );
}
