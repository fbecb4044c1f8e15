import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';
import { address, readdress, withQuery } from '../browser/address';
import { useAttempt } from '../forms/attempt';
import { t, tIn } from '../language/messages';
import { Button } from '../ui/button';
import { Link } from '../ui/link';
import { useTitle } from '../ui/page';

/** The index of the step that the address names, so that a reload and Back return to it. */
export function stepInAddress(count: number): number {
  const step = Number.parseInt(address.peek().query.get('step') ?? '', 10) || 1;
  return Math.max(1, Math.min(count, step)) - 1;
}

function keepStep(index: number): void {
  readdress(withQuery(address.peek().path, { step: index > 0 ? String(index + 1) : null }));
}

interface FrameProps {
  name: string;
  index: number;
  count: number;
  title: string;
  words: string;
  /** Whether the step's move has been made. */
  done: boolean;
  /** Starts a step afresh. */
  onStep(index: number): void;
  /** What the button after the last step says. */
  ending?: string;
  onPlay(): Promise<void>;
  /** The board, given what Escape on it does. */
  children(onEscape: () => void): ComponentChildren;
}

/** What surrounds the board of any lesson. */
export function LessonFrame({
  name,
  index,
  count,
  title,
  words,
  done,
  onStep,
  ending = t('Play a real game'),
  onPlay,
  children,
}: FrameProps) {
  const onward = useRef<HTMLButtonElement>(null);
  const { attempt, busy, problem } = useAttempt();
  const isLast = index === count - 1;
  useTitle(t('How to play {game}', { game: name }));

  function goToStep(wanted: number): void {
    keepStep(wanted);
    onStep(wanted);
  }

  return (
    <div class="game">
      <div class="game-layout lesson" style={{ '--shape': 1 }}>
        <div class="seat seat-far">
          <Link to="guide" icon="back">
            {t('Guide')}
          </Link>
          <b>{t('{game}: {number} of {total}', { game: name, number: index + 1, total: count })}</b>
        </div>
        {children(() => onward.current?.focus())}
        <div class="card panel" data-won={done}>
          <div class="status" aria-live="polite" aria-atomic="true">
            <h1>{title}</h1>
            <p class="detail">{problem ?? words}</p>
          </div>
          <div class="actions">
            <Button
              look="dimmable"
              busy={!done && index === 0}
              onClick={() => goToStep(done ? index : Math.max(0, index - 1))}
            >
              {done ? t('Try again') : t('Back')}
            </Button>
            <button
              ref={onward}
              type="button"
              class={done ? 'button primary' : 'button'}
              aria-disabled={busy}
              onClick={() => (isLast ? attempt(onPlay) : goToStep(index + 1))}
            >
              {isLast ? ending : done ? tIn('go on', 'Next') : t('Skip')}
            </button>
          </div>
        </div>
      </div>
    </div>
  );
}
