import { useId } from 'preact/hooks';
import { Problem, useAttempt } from './attempt';

interface ShortFormProps {
  label: string;
  submit: string;
  /** A refusal is shown in the form. */
  onSubmit(name: string): Promise<unknown>;
}

/** A field for one name, with its button beside it. */
export function ShortForm({ label, submit, onSubmit }: ShortFormProps) {
  const id = useId();
  const { attempt, busy, problem } = useAttempt();
  return (
    <form
      class="field"
      onSubmit={(event) => {
        event.preventDefault();
        const name = String(new FormData(event.currentTarget).get('name')).trim();
        attempt(() => onSubmit(name));
      }}
    >
      <label for={id}>{label}</label>
      <div class="field-row">
        <input
          id={id}
          name="name"
          dir="auto"
          required
          autocomplete="off"
          spellcheck={false}
          aria-invalid={problem !== null}
        />
        <button type="submit" class="button" aria-disabled={busy}>
          {submit}
        </button>
      </div>
      <Problem text={problem} />
    </form>
  );
}
