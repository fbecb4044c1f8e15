import { useAttempt } from '../forms/attempt';
import { t } from '../language/messages';
import type { Table } from '../play/table';
import { Button } from '../ui/button';
import { PrimaryLink } from '../ui/link';
import { ladderPath, playStep } from './ladder-games';
import { useLadder } from './use-ladder';

/** The button that follows a win on this step of a game's ladder. */
export default function NextOpponent({ table, variant, step }: { table: Table; variant: string; step: number }) {
  const { reply: ladder } = useLadder(variant);
  const { attempt, busy } = useAttempt();
  const next = ladder?.steps[step];
  if (ladder && !next) {
    return <PrimaryLink to={ladderPath(variant)}>{t('My ladder')}</PrimaryLink>;
  }
  const play = () => next && attempt(() => table.attempt(() => playStep(ladder, step)));
  return (
    <Button look="primary" busy={busy || !next} onClick={play}>
      {t('Next opponent')}
    </Button>
  );
}
