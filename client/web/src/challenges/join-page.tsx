import { useLayoutEffect } from 'preact/hooks';
import { redirect } from '../browser/address';
import { isTournamentCode } from '../games/codes';
import { CodeEntry } from '../lobby/code-entry';
import { InvitationPage, type InvitationPageProps } from '../pages/invitation';
import { tournamentPath } from '../tournaments/paths';
import { HoppingMarks, Sheet } from '../ui/page';

/** Leads to whatever the code is for, or asks for one. */
export function JoinPage({ code, SentView }: InvitationPageProps) {
  const forTournament = isTournamentCode(code);
  useLayoutEffect(() => {
    if (forTournament) redirect(tournamentPath({ code }));
  }, []);
  if (code) return forTournament ? null : <InvitationPage code={code} SentView={SentView} />;
  return (
    <div class="column stack">
      <Sheet title="Join in" picture={<HoppingMarks />} />
      <CodeEntry label="Type the code" example="BCD-FGH-JKM" />
    </div>
  );
}
