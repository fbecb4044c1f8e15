import { Door } from '../account/door';
import { CodeEntry } from '../lobby/code-entry';
import type { Refusal } from '../net/refusal';
import { Sheet } from '../ui/sheet';

export const isKeptPrivate = ({ code }: Refusal): boolean => code === 'not_signed_in' || code === 'forbidden';

/** In place of a tournament that the server would not show. */
export function UnseenTournament({ refusal }: { refusal: Refusal }) {
  if (isKeptPrivate(refusal)) return <Door open={false} />;
  return (
    <div class="column stack">
      <Sheet title="That tournament cannot be shown">
        <p class="centred">{refusal.message}</p>
      </Sheet>
      <CodeEntry label="Try the code again" example="BCD-FGH-JKM" />
    </div>
  );
}
