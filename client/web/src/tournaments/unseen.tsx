import { CodeAgain } from '../lobby/code-entry';
import type { Refusal } from '../net/refusal';
import { Door } from '../sign-in/access';

export const isKeptPrivate = ({ code }: Refusal): boolean => code === 'not_signed_in' || code === 'forbidden';

/** In place of a tournament that the server would not show. */
export function UnseenTournament({ code, refusal }: { code: string; refusal: Refusal }) {
  if (isKeptPrivate(refusal)) return <Door open={false} />;
  return (
    <CodeAgain title="That tournament cannot be shown" code={code}>
      {refusal.message}
    </CodeAgain>
  );
}
