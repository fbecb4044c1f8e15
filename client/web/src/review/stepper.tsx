// Moving through a finished game, by buttons and by keys. It knows nothing of the review.

import { useLayoutEffect } from 'preact/hooks';
import { Button } from '../ui/button';
import type { IconName } from '../ui/icon';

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
    <Button
      look="dimmable"
      aria-label={label}
      title={label}
      data-repeats
      busy={ply === (steps < 0 ? 0 : last)}
      onClick={() => onStep(steps)}
      icon={icon}
    />
  );

  return (
    <div class="actions stepper">
      <Button
        look="primary"
        aria-label={playing ? 'Pause' : 'Play the moves'}
        onClick={onTogglePlaying}
        icon={playing ? 'pause' : 'play'}
      />
      {button('Go to the start', 'first', -Infinity)}
      {button('Previous move', 'back', -1)}
      <b>
        <span class="sr-only">Move </span>
        {ply} of {last}
      </b>
      {button('Next move', 'forward', 1)}
      {button('Go to the end', 'last', Infinity)}
    </div>
  );
}
