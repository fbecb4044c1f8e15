import { useSignal } from '@preact/signals';
import { refusalOf } from '../net/refusal';
import { Button, type ButtonProps } from '../ui/button';

/** Runs what a button asks of the server, one thing at a time, and keeps the reason if it is refused. */
export function useAttempt() {
  const busy = useSignal(false);
  const problem = useSignal<string | null>(null);

  async function attempt(task: () => Promise<unknown>): Promise<void> {
    if (busy.value) return;
    busy.value = true;
    problem.value = null;
    try {
      await task();
    } catch (caught) {
      problem.value = refusalOf(caught).message;
    } finally {
      busy.value = false;
    }
  }

  function dismiss(): void {
    problem.value = null;
  }

  return { attempt, dismiss, busy: busy.value, problem: problem.value };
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
