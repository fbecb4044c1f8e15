import { useAttempt } from '../forms/attempt';
import { useReply } from '../net/reply';
import type { Table } from '../play/table';
import { Button } from '../ui/button';
import { PrimaryLink } from '../ui/link';
import { playStep } from './ladder-games';

/** The button that follows a win on this step of the ladder. */
export default function NextOpponent({ table, step }: { table: Table; step: number }) {
  const { reply: ladder } = useReply('ladder.get', {});
  const { attempt, busy } = useAttempt();
  const next = ladder?.steps[step];
  if (ladder && !next) {
    return <PrimaryLink to="ladder">My ladder</PrimaryLink>;
  }
  const play = () => next && attempt(() => table.attempt(() => playStep(ladder, step)));
  return (
    <Button look="primary" busy={busy || !next} onClick={play}>
      Next opponent
    </Button>
  );
}
