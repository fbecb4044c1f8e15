import { Progress } from '../achievements/parts';
import { StepStrip } from '../computer/steps';
import { useReply } from '../net/reply';
import { Link } from '../ui/link';

export function LadderProgress({ climbed, mine }: { climbed: number; mine: boolean }) {
  const steps = useReply('ladder.get', {}).reply?.steps;
  if (!steps) return null;
  return (
    <section class="card stack" aria-labelledby="ladder">
      <h2 id="ladder">The ladder</h2>
      <Progress progress={climbed} target={steps.length} unit="beaten" />
      <StepStrip steps={steps} climbed={climbed} />
      {mine && (
        <Link to="ladder" class="more">
          Climb the ladder
        </Link>
      )}
    </section>
  );
}
