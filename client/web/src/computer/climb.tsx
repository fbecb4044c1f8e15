import { t } from '../language/messages';
import { StepStrip } from './steps';
import { useLadder } from './use-ladder';

/** The news that a new step of a ladder is beaten. */
export default function Climb({ variant, climbed }: { variant: string; climbed: number }) {
  const steps = useLadder(variant).reply?.steps;
  if (!steps) return null;
  const next = steps[climbed];
  return (
    <>
      <p class="gains">
        {next
          ? t('Step {step} of {steps} climbed! Next: {name}', { step: climbed, steps: steps.length, name: next.name })
          : t('You are at the top of the ladder!')}
      </p>
      <div class="wide-only" aria-hidden="true">
        <StepStrip steps={steps} climbed={climbed} />
      </div>
    </>
  );
}
