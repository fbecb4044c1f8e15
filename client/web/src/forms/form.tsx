import { type ComponentChildren, createContext, type InputHTMLAttributes } from 'preact';
import { useContext, useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { ErrorCode } from '../generated/protocol';
import { t, tIn } from '../language/messages';
import { refusalOf } from '../net/refusal';
import { Button } from '../ui/button';
import { Problem, useAttempt } from './attempt';

/** For each kind of refusal, the name of the field that it is about. */
type Faults = Partial<Record<ErrorCode | 'offline', string>>;

const USUAL_FAULTS: Faults = {
  bad_name: 'name',
  name_taken: 'name',
  bad_password: 'new_password',
  bad_credentials: 'password',
  forbidden: 'code',
};

/** How a form tells its fields which of them was refused, and why. */
const FaultyField = createContext<{ name: string; text: string } | null>(null);

/** Whether the form is waiting for an answer. */
const Sending = createContext(false);

interface FormProps {
  submit: string;
  look?: 'primary' | 'danger';
  faults?: Faults;
  /** Is given a way to read the field of each name. A refusal is shown by its field, or else above the button. */
  onSubmit(field: (name: string) => string): Promise<unknown>;
  children: ComponentChildren;
}

/**
 * Once it is sent, a form empties its secret fields, so that the next person at the device cannot read them.
 * They stay only while the player has a field to correct, and even then a refused password goes.
 */
export function Form({ submit, look = 'primary', faults, onSubmit, children }: FormProps) {
  const form = useRef<HTMLFormElement>(null);
  const { attempt, busy, problem } = useAttempt();
  const [fault, setFault] = useState<{ name: string; text: string } | null>(null);
  const inputNamed = (name?: string) => form.current?.querySelector<HTMLInputElement>(`.field input[name="${name}"]`);

  // On a phone the button may be a screen away from the field.
  useLayoutEffect(() => {
    const input = inputNamed(fault?.name);
    input?.focus({ preventScroll: true });
    input?.scrollIntoView({ block: 'center' });
  }, [fault]);

  function emptySecrets(): void {
    for (const input of form.current?.querySelectorAll<HTMLInputElement>('[data-secret]') ?? []) input.value = '';
  }

  async function send(fields: FormData): Promise<void> {
    setFault(null);
    try {
      await onSubmit((name) => String(fields.get(name) ?? ''));
      emptySecrets();
    } catch (caught) {
      const { code, message, field } = refusalOf(caught);
      const input = inputNamed(field ?? faults?.[code] ?? USUAL_FAULTS[code]);
      if (!input) {
        emptySecrets();
        throw caught;
      }
      // It may be nearly right, or right but for another name.
      if (input.name === 'password') input.value = '';
      setFault({ name: input.name, text: message });
    }
  }

  return (
    <form
      ref={form}
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        const fields = new FormData(event.currentTarget);
        attempt(() => send(fields));
      }}
    >
      <FaultyField.Provider value={fault}>
        <Sending.Provider value={busy}>{children}</Sending.Provider>
      </FaultyField.Provider>
      <Problem text={problem} />
      <button type="submit" class={`button large ${look}`} aria-disabled={busy}>
        {submit}
      </button>
    </form>
  );
}

type FieldProps = { label: string; name: string; hint?: string; secret?: boolean; masked?: boolean } & Pick<
  InputHTMLAttributes,
  'autocomplete' | 'autocapitalize' | 'defaultValue' | 'placeholder' | 'required' | 'type' | 'value' | 'onInput'
>;

export function Field({ label, hint, secret, masked = secret, ...input }: FieldProps) {
  const id = useId();
  const [revealed, setRevealed] = useState(false);
  const fault = useContext(FaultyField);
  const problem = fault?.name === input.name ? fault.text : null;
  const isSending = useContext(Sending);
  useLayoutEffect(() => {
    if (isSending) setRevealed(false);
  }, [isSending]);
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <div class="field-row">
        <input
          id={id}
          type={masked && !revealed ? 'password' : 'text'}
          data-secret={secret}
          dir={secret ? 'ltr' : 'auto'}
          required
          spellcheck={false}
          autocomplete="off"
          autocapitalize="none"
          aria-invalid={problem !== null}
          aria-describedby={problem || hint ? `${id}-about` : undefined}
          {...input}
        />
        {masked && (
          <Button
            aria-label={revealed ? t('Hide {field}', { field: label }) : t('Show {field}', { field: label })}
            onClick={() => setRevealed(!revealed)}
          >
            {revealed ? tIn('a password', 'Hide') : tIn('a password', 'Show')}
          </Button>
        )}
      </div>
      {(problem || hint) && (
        <div id={`${id}-about`}>{problem ? <Problem text={problem} /> : <small>{hint}</small>}</div>
      )}
    </div>
  );
}
