import { gamesWithLadders, ladderPath } from '../computer/ladder-games';
import { StepStrip } from '../computer/steps';
import { useLadder } from '../computer/use-ladder';
import type { Profile } from '../generated/protocol';
import { t } from '../language/messages';
import { ProgressBar } from '../ui/figures';
import { Link, MoreLink } from '../ui/link';
import { Section } from '../ui/page';

/** The ladders that a player has begun. One's own profile shows the first ladder until then. */
export function Ladders({ ladders, mine }: { ladders: Profile['ladders']; mine: boolean }) {
  // Every ladder has the same opponents.
  const steps = useLadder().reply?.steps;
  const begun = gamesWithLadders().filter(({ name }) => ladders[name]);
  const shown = begun.length === 0 && mine ? gamesWithLadders().slice(0, 1) : begun;
  if (!steps || shown.length === 0) return null;
  return (
    <Section title={t('Ladders')}>
      {shown.map(({ name, title }) => (
        <div key={name} class="ladder-progress">
          <h3>{mine ? <Link to={ladderPath(name)}>{title}</Link> : title}</h3>
          <ProgressBar
            progress={ladders[name] ?? 0}
            target={steps.length}
            text={t('{progress} of {target} beaten', { progress: ladders[name] ?? 0, target: steps.length })}
          />
          <StepStrip steps={steps} climbed={ladders[name] ?? 0} />
        </div>
      ))}
      {mine && <MoreLink to="ladder">{t('Climb a ladder')}</MoreLink>}
    </Section>
  );
}
