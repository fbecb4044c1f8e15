import { useSignal } from '@preact/signals';
import { t } from '../language/messages';
import { away } from '../net/away';
import { connection } from '../net/connection';
import { refusalOf } from '../net/refusal';
import { Button, type ButtonProps } from '../ui/button';

const isInReach = () => connection.value === 'open' && !away.value;

/** Runs what a button asks of the server, one thing at a time, and keeps the reason if it is refused. */
export function useAttempt() {
  const busy = useSignal(false);
  const problem = useSignal<string | null>(null);
  const wasCutOff = useSignal(false);

  async function attempt(task: () => Promise<unknown>): Promise<void> {
    if (busy.value) return;
    busy.value = true;
    problem.value = null;
    try {
      await task();
    } catch (caught) {
      const { code, message } = refusalOf(caught);
      wasCutOff.value = code === 'offline' && !isInReach();
      problem.value = message;
    } finally {
      busy.value = false;
    }
  }

  function dismiss(): void {
    problem.value = null;
  }

  // Without any words, a task that failed in a blip would seem to have been done.
  const isOutdated = problem.value && wasCutOff.value && isInReach();
  return {
    attempt,
    dismiss,
    busy: busy.value,
    problem: isOutdated ? t('The server is back. Try again.') : problem.value,
  };
}

export function Problem({ text }: { text?: string | null }) {
  return text ? (
    <p class="problem" role="alert">
      {text}
    </p>
  ) : null;
}

/** A button that asks something of the server. A refusal is shown above it. */
export function TaskButton({ task, ...button }: ButtonProps & { task(): Promise<unknown> }) {
  const { attempt, busy, problem } = useAttempt();
  return (
    <>
      <Problem text={problem} />
      <Button {...button} busy={busy} onClick={() => attempt(task)} />
    </>
  );
}
