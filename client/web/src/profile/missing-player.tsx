import type { Refusal } from '../net/refusal';
import { Link } from '../ui/link';
import { Sheet } from '../ui/page';

/** In place of a page about a player whom the server would not show. */
export function MissingPlayer({ name, refusal }: { name: string; refusal: Refusal }) {
  const unknown = (
    <>
      Nobody here is called “<bdi>{name}</bdi>”. Check the spelling, or look them up.
    </>
  );
  return (
    <Sheet title="That player cannot be shown">
      <p class="centred">{refusal.code === 'not_found' ? unknown : refusal.message}</p>
      <Link to="leaderboard" class="button primary">
        Search the leaderboard
      </Link>
    </Sheet>
  );
}
