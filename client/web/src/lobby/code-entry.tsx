import { useState } from 'preact/hooks';
import { go } from '../address';
import { Problem } from '../ui/attempt';

export function CodeEntry() {
  const [problem, setProblem] = useState<string | null>(null);

  function open(form: HTMLFormElement): void {
    // A whole link may be pasted in place of its code.
    const code = String(new FormData(form).get('code'))
      .replace(/^.*\/join\//, '')
      .replace(/[^a-z\d]/gi, '');
    if (code) go(`join/${code.toUpperCase()}`);
    else setProblem('Type the letters and digits that your friend gave you.');
  }

  return (
    <form
      class="card stack"
      onSubmit={(event) => {
        event.preventDefault();
        open(event.currentTarget);
      }}
    >
      <h2>
        <label for="code">Got a code from a friend?</label>
      </h2>
      <div class="field-row">
        <input id="code" name="code" placeholder="K7PM-3XWD" autocomplete="off" spellcheck={false} />
        <button type="submit" class="button">
          Open
        </button>
      </div>
      <Problem text={problem} />
    </form>
  );
}
