import type { TargetedSubmitEvent } from 'preact';
import { useState } from 'preact/hooks';
import { go } from '../browser/address';
import { Problem } from '../forms/attempt';
import { bare } from '../games/codes';
import { t, tIn } from '../language/messages';

/** Takes the code of an invitation or of a tournament. */
export function CodeEntry({ label = t('Got a code from a friend?'), example = 'K7PM-3XWD', hint = '', typed = '' }) {
  const [problem, setProblem] = useState<string | null>(null);

  function open(event: TargetedSubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const text = String(new FormData(event.currentTarget).get('code'));
    // A whole link may be pasted in place of its code. An installed app has no other way to open one.
    const path = /\b(carry#|card#|join-class\/)[\w-]*/.exec(text)?.[0];
    const code = bare(text.replace(/^.*\/(?:join|tournament)\/([\w-]*).*/, '$1'));
    if (path) go(path);
    else if (code) go(`join/${code}`);
    else setProblem(t('Type the letters and digits that you were given.'));
  }

  return (
    <form class="card stack" onSubmit={open}>
      <h2>
        <label for="code">{label}</label>
      </h2>
      <div class="field-row">
        <input
          id="code"
          name="code"
          dir="ltr"
          defaultValue={typed}
          placeholder={example}
          autocapitalize="characters"
          autocomplete="off"
          spellcheck={false}
        />
        <button type="submit" class="button">
          {tIn('verb', 'Open')}
        </button>
      </div>
      {hint && <small>{hint}</small>}
      <Problem text={problem} />
    </form>
  );
}
