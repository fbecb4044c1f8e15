import type { ComponentChildren } from 'preact';
import { go } from '../browser/address';
import { TaskButton } from '../forms/attempt';
import { tournamentPath } from '../games/codes';
import type { TournamentSummary } from '../generated/protocol';
import { t } from '../language/messages';
import { requestAsUser } from '../net/session';

/** The new one waits for Start, even if the last had a set time. */
function createLike(last: TournamentSummary) {
  const { name, format, variant, time, minutes, break_s, admits, rated, ranked_by, one_bot_per_owner, class_id } = last;
  const hadUsualOpenings = last.opening_plies !== (last.tie_break_plies ?? last.bots_opening_plies);
  return requestAsUser('tournament.create', {
    ...{ name, format, variant, time, minutes, break_s, admits, rated, ranked_by, one_bot_per_owner, class_id },
    rounds: format === 'swiss' ? (last.planned_rounds ?? last.rounds) : null,
    public: last.public,
    opening_plies: hadUsualOpenings ? null : last.opening_plies,
  });
}

interface RunAgainProps {
  tournament: TournamentSummary;
  /** What follows the new tournament's address. */
  page?: string;
  children?: ComponentChildren;
}

/** Makes a tournament with the choices of a finished one, and goes there. */
export function RunAgain({ tournament, page = '', children = t('Run again') }: RunAgainProps) {
  return (
    <TaskButton icon="again" task={async () => go(tournamentPath(await createLike(tournament)) + page)}>
      {children}
    </TaskButton>
  );
}
