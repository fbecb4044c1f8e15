import { signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from '../ui/button';

interface Question {
  title: string;
  text: ComponentChildren;
  /** A third way, besides yes and no. */
  instead?: ComponentChildren;
  yes: string;
  no: string;
}

const asked = signal<(Question & { answer(yes: boolean): void }) | null>(null);

/** Resolves to whether the player said yes. Escape says no. */
export function askFirst(question: Question): Promise<boolean> {
  dropQuestion();
  return new Promise((resolve) => {
    asked.value = {
      ...question,
      answer(yes) {
        asked.value = null;
        resolve(yes);
      },
    };
  });
}

export function dropQuestion(): void {
  asked.peek()?.answer(false);
}

export function QuestionDialog() {
  const dialog = useRef<HTMLDialogElement>(null);
  const question = asked.value;
  useLayoutEffect(() => {
    if (!question) dialog.current?.close();
    else if (!dialog.current?.open) dialog.current?.showModal();
  }, [question]);

  return (
    <dialog ref={dialog} class="card" aria-labelledby="question" aria-describedby="stakes" onCancel={dropQuestion}>
      {question && (
        <div class="stack centred">
          <h2 id="question">{question.title}</h2>
          <p id="stakes">{question.text}</p>
          {question.instead}
          <div class="actions">
            <Button onClick={dropQuestion}>{question.no}</Button>
            <Button look="primary" onClick={() => question.answer(true)}>
              {question.yes}
            </Button>
          </div>
        </div>
      )}
    </dialog>
  );
}
