import { useRef, useState } from 'preact/hooks';
import { Icon } from './icon';

/** Text to take elsewhere, with a button that copies it. */
export function Copyable({ label, text, look = '' }: { label: string; text: string; look?: string }) {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<boolean | null>(null);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setCopied(true);
    } catch {
      // Plain http has no clipboard API. If the old way fails too, the text is at least selected.
      field.current?.select();
      setCopied(document.execCommand('copy'));
    }
  }

  return (
    <div class={`copyable ${look}`}>
      <input ref={field} aria-label={label} readOnly value={text} onFocus={(event) => event.currentTarget.select()} />
      <button type="button" class="button primary" onClick={copy}>
        <Icon name={copied ? 'tick' : 'copy'} />
        <span aria-live="polite">{copied ? 'Copied' : 'Copy'}</span>
      </button>
      {copied === false && <p role="alert">This browser would not copy it. It is selected, so copy it by hand.</p>}
    </div>
  );
}
