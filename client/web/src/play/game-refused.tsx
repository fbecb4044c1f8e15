import type { Refusal } from '../net/refusal';
import { Door, mayBrowse } from '../sign-in/access';
import { Link } from '../ui/link';
import { DeadEnd, Sheet } from '../ui/page';

/** In place of a game that the server would not show. From those who may browse, it keeps only attempts at today's puzzle. */
export function Unshown({ title, refusal }: { title: string; refusal: Refusal }) {
  if (!mayBrowse() && refusal.code !== 'not_found') return <Door open={false} />;
  if (refusal.code !== 'forbidden') return <DeadEnd title={title}>{refusal.message}</DeadEnd>;
  return (
    <Sheet title="No peeking!">
      <p class="centred">This is someone’s try at today’s puzzle. It stays a secret until midnight UTC.</p>
      <Link to="puzzle" class="button primary">
        Try it yourself
      </Link>
    </Sheet>
  );
}
