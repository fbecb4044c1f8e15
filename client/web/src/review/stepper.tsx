// Moving through a game's moves, by buttons and by keys. It knows nothing of the review.

import type { ComponentChildren } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { t } from '../language/messages';
import { Button } from '../ui/button';
import type { IconName } from '../ui/icon';

const KEYS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity };

/**
 * Calls `onStep` with the steps that a key stands for, unless it is pressed within one of the `owners` of such keys.
 * It hears the key before the board, which then leaves it alone.
 */
export function useKeys(
  keys: Record<string, number>,
  onStep: (steps: number) => void,
  // as is: a selector
  owners = 'dialog, input, [role=grid]',
): void {
  useLayoutEffect(() => {
    const press = (event: KeyboardEvent) => {
      const steps = keys[event.key];
      const taken = event.target instanceof Element && event.target.closest(owners);
      if (!steps || taken || event.altKey || event.metaKey || event.ctrlKey) return;
      event.preventDefault();
      onStep(steps);
    };
    addEventListener('keydown', press, true);
    return () => removeEventListener('keydown', press, true);
  }, [onStep]);
}

interface StepperProps {
  ply: number;
  last: number;
  /** May be given steps that lead past either end. */
  onStep(steps: number): void;
  /** A button that comes before the others. */
  children?: ComponentChildren;
}

export function Stepper({ ply, last, onStep, children }: StepperProps) {
  useKeys(KEYS, onStep);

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

  // Time runs to the right in every language, as in the graph and on the arrow keys.
  return (
    <div class="actions stepper" dir="ltr">
      {children}
      {button(t('Go to the start'), 'first', -Infinity)}
      {button(t('Previous move'), 'back', -1)}
      <b>
        <span class="sr-only">{t('Move {number} of {total}', { number: ply, total: last })}</span>{' '}
        <bdi aria-hidden="true">{t('{number} of {total}', { number: ply, total: last })}</bdi>
      </b>
      {button(t('Next move'), 'forward', 1)}
      {button(t('Go to the end'), 'last', Infinity)}
    </div>
  );
}

/** Plays the moves one after another, or pauses that. */
export function AutoPlay({ playing, onToggle }: { playing: boolean; onToggle(): void }) {
  return (
    <Button
      look="primary"
      aria-label={playing ? t('Pause') : t('Play the moves')}
      onClick={onToggle}
      icon={playing ? 'pause' : 'play'}
    />
  );
}
