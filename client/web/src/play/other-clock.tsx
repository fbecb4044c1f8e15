// The question before something that would leave a running clock unattended.

import { askFirst, dropQuestion } from '../forms/question';
import { termsOf } from '../games/terms';
import type { OwnGame } from '../generated/protocol';
import { t } from '../language/messages';
import { rich } from '../language/rich';
import { GamePlayers } from '../lobby/unfinished';
import { requestAsUser } from '../net/session';
import { ButtonLink } from '../ui/link';
import { hasTimedGame, isTimedOnline } from './alerts';
import { timedOnlineTable } from './leaving';

export const SECOND_CLOCK = { title: t('Play two games at once?'), back: t('Back to that game') };

/** Clocks that wait for both players to look, however long that takes, put nothing at stake. */
const isUnderWay = ({ game }: OwnGame) =>
  isTimedOnline(game) && !(game.clock?.waits_for && game.clock.starts_ms === undefined);

/** An online game of the user's whose clocks run. The one shown does not count, as leaving it asks anyway. */
export async function gameOnTheClock(): Promise<OwnGame | undefined> {
  if (!hasTimedGame.peek()) return undefined;
  const { games } = await requestAsUser('game.list', {});
  return games.find((own) => isUnderWay(own) && own.game.id !== timedOnlineTable?.game.peek()?.id);
}

export function ClockWarning(own: OwnGame) {
  return (
    <>
      {rich('Your game against {opponent} ({terms}) is still on. Its clock keeps running, so you could lose on time.', {
        opponent: <GamePlayers {...own} />,
        terms: termsOf(own.game),
      })}
    </>
  );
}

/** Resolves to whether to go on. `onBack` is called if the player goes back to the game instead. */
export async function mayLeaveClock(title: string, yes: string, onBack?: () => void): Promise<boolean> {
  const own = await gameOnTheClock();
  if (!own) return true;
  function goBack(): void {
    dropQuestion();
    onBack?.();
  }
  const instead = (
    <ButtonLink to={`game/${own.game.id}`} onFollow={goBack}>
      {SECOND_CLOCK.back}
    </ButtonLink>
  );
  return askFirst({ title, text: <ClockWarning {...own} />, instead, yes, no: t('Not now') });
}
