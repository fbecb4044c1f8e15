import type { Ladder } from '../generated/protocol';
import { t } from '../language/messages';
import { Icon } from '../ui/icon';
import Portrait from './portrait';

export type Standing = 'beaten' | 'next' | 'locked';

export function standingOf(index: number, climbed: number): Standing {
  if (index === climbed) return 'next';
  return index < climbed ? 'beaten' : 'locked';
}

/** An opponent's picture, which wears a tick once beaten and a lock until it is open. */
export function StepPicture({ step, standing }: { step: Ladder['steps'][number]; standing: Standing }) {
  return (
    <span class="step-picture" data-standing={standing}>
      <Portrait level={step.level} />
      {standing !== 'next' && <Icon name={standing === 'beaten' ? 'tick' : 'lock'} />}
    </span>
  );
}

const inWords = (name: string): Record<Standing, string> => ({
  beaten: t('{name}: beaten', { name }),
  next: t('{name}: next', { name }),
  locked: t('{name}: locked', { name }),
});

/** The whole ladder in one row. */
export function StepStrip({ steps, climbed }: Pick<Ladder, 'steps' | 'climbed'>) {
  return (
    <ul class="step-strip">
      {steps.map((step, index) => (
        <li key={step.level} title={step.name}>
          <StepPicture step={step} standing={standingOf(index, climbed)} />
          <span class="sr-only">{inWords(step.name)[standingOf(index, climbed)]}</span>
        </li>
      ))}
    </ul>
  );
}
