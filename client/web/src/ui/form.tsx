import type { ComponentChildren, InputHTMLAttributes } from 'preact';
import { useId, useState } from 'preact/hooks';
import { Problem, useAttempt } from './attempt';

interface FormProps {
  submit: string;
  look?: 'primary' | 'danger';
  /** Is given a way to read the field of each name. A refusal is shown in the form. */
  onSubmit(field: (name: string) => string): Promise<unknown>;
  children: ComponentChildren;
}

export function Form({ submit, look = 'primary', onSubmit, children }: FormProps) {
  const { attempt, busy, problem } = useAttempt();
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        const fields = new FormData(event.currentTarget);
        attempt(() => onSubmit((name) => String(fields.get(name) ?? '')));
      }}
    >
      {children}
      <Problem text={problem} />
      <button type="submit" class={`button large ${look}`} aria-disabled={busy}>
        {submit}
      </button>
    </form>
  );
}

type FieldProps = { label: string; name: string; hint?: string; secret?: boolean } & Pick<
  InputHTMLAttributes,
  'autocomplete' | 'autocapitalize' | 'defaultValue' | 'placeholder' | 'required' | 'value' | 'onInput'
>;

export function Field({ label, hint, secret, ...input }: FieldProps) {
  const id = useId();
  const [revealed, setRevealed] = useState(false);
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <div class="field-row">
        <input
          id={id}
          type={secret && !revealed ? 'password' : 'text'}
          dir="auto"
          required
          spellcheck={false}
          autocapitalize="none"
          aria-describedby={hint && `${id}-hint`}
          {...input}
        />
        {secret && (
          <button type="button" class="button" onClick={() => setRevealed(!revealed)}>
            {revealed ? 'Hide' : 'Show'}
            <span class="unseen"> {label.toLowerCase()}</span>
          </button>
        )}
      </div>
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}
