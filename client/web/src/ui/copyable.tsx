import { useRef, useState } from 'preact/hooks';
import { t } from '../language/messages';
import { Button } from './button';

interface CopyableProps {
  label: string;
  text: string;
  look?: string;
  /** For a text that must be read whole. */
  lines?: number;
}

/** Text to take elsewhere, with a button that copies it. */
export function Copyable({ label, text, look = '', lines }: CopyableProps) {
  const field = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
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

  const shown = {
    ref: field,
    'aria-label': label,
    dir: 'ltr' as const,
    readOnly: true,
    value: text,
    onFocus: () => field.current?.select(),
  };
  return (
    <div class={`copyable ${look}`}>
      {lines ? <textarea rows={lines} {...shown} /> : <input {...shown} />}
      <Button look="primary" onClick={copy} icon={copied ? 'tick' : 'copy'}>
        <span aria-live="polite">{copied ? t('Copied') : t('Copy')}</span>
      </Button>
      {copied === false && (
        <p role="alert">{t('This browser would not copy it. It is selected, so copy it by hand.')}</p>
      )}
    </div>
  );
}
