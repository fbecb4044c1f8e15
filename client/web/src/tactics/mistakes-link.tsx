import type { Game, Side } from '../generated/protocol';
import { t } from '../language/messages';
import { Link } from '../ui/link';
import { hasTactics } from './collections';

/** Leads from the review of one's own game to the wins that one missed in it. */
export function MistakesLink({ game, you }: { game: Game; you: Side[] }) {
  if (you.length === 0 || !hasTactics(game.variant)) return null;
  return (
    <Link to={`tactics/mistakes/${game.id}`} class="button tool" title={t('Learn from your mistakes')} icon="bulb">
      <span class="sr-only">{t('Learn from your mistakes')}</span>
    </Link>
  );
}
