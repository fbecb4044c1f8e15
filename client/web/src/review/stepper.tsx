// Moving through a finished game, by buttons and by keys. It knows nothing of the review.

import { useLayoutEffect } from 'preact/hooks';
import { Icon, type IconName } from '../ui/icon';

const KEYS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity };

interface StepperProps {
  ply: number;
  last: number;
  /** May be given steps that lead past either end. */
  onStep(steps: number): void;
  playing: boolean;
  onTogglePlaying(): void;
}

export function Stepper({ ply, last, onStep, playing, onTogglePlaying }: StepperProps) {
  useLayoutEffect(() => {
    const press = (event: KeyboardEvent) => {
      const steps = KEYS[event.key];
      const taken = event.target instanceof Element && event.target.closest('dialog, input, [role=grid]');
      if (!steps || taken || event.altKey || event.metaKey || event.ctrlKey) return;
      event.preventDefault();
      onStep(steps);
    };
    addEventListener('keydown', press);
    return () => removeEventListener('keydown', press);
  }, [onStep]);

  const button = (label: string, icon: IconName, steps: number) => (
    <button
      type="button"
      class="button rests"
      aria-label={label}
      title={label}
      data-repeats
      aria-disabled={ply === (steps < 0 ? 0 : last)}
      onClick={() => onStep(steps)}
    >
      <Icon name={icon} />
    </button>
  );

  return (
    <div class="actions stepper">
      <button
        type="button"
        class="button primary"
        aria-label={playing ? 'Pause' : 'Play the moves'}
        onClick={onTogglePlaying}
      >
        <Icon name={playing ? 'pause' : 'play'} />
      </button>
      {button('Go to the start', 'first', -Infinity)}
      {button('Previous move', 'back', -1)}
      <b>
        <span class="unseen">Move </span>
        {ply} of {last}
      </b>
      {button('Next move', 'forward', 1)}
      {button('Go to the end', 'last', Infinity)}
    </div>
  );
}
