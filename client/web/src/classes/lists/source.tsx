// Where a list comes from: a box to paste into, which a file can fill.

import { useId, useState } from 'preact/hooks';
import { Problem } from '../../forms/attempt';
import { Menu } from '../../forms/inputs';
import { t } from '../../language/messages';
import { LARGEST_LIST, TOO_LARGE } from './preview';

const ENCODINGS = {
  'utf-8': 'UTF-8',
  'windows-1252': t('Western European (Windows-1252)'),
  'windows-1250': t('Central European (Windows-1250)'),
  'windows-1251': t('Cyrillic (Windows-1251)'),
  'windows-1253': t('Greek (Windows-1253)'),
  'windows-1254': t('Turkish (Windows-1254)'),
  'windows-1255': t('Hebrew (Windows-1255)'),
  'windows-1256': t('Arabic (Windows-1256)'),
  'windows-1257': t('Baltic (Windows-1257)'),
  'windows-1258': t('Vietnamese (Windows-1258)'),
  'windows-874': t('Thai (Windows-874)'),
  shift_jis: t('Japanese (Shift JIS)'),
  gb18030: t('Simplified Chinese (GB18030)'),
  big5: t('Traditional Chinese (Big5)'),
  'euc-kr': t('Korean (EUC-KR)'),
  macintosh: t('Western European (Mac)'),
  'utf-16le': t('Excel’s “Unicode text” (UTF-16)'),
};
type Encoding = keyof typeof ENCODINGS;

const NOT_PLAIN_TEXT = /\.(xls[xmb]?|ods|numbers|docx?|odt|pages|rtf|pdf|zip)$/i;

/** Null if the bytes are no text in this encoding. */
function textOf(bytes: ArrayBuffer, encoding: Encoding): string | null {
  try {
    const text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
    return text.includes('\0') ? null : text.replace(/\r\n?/g, '\n');
  } catch {
    return null;
  }
}

export function Source({ text, onChange }: { text: string; onChange(text: string): void }) {
  const id = useId();
  const [file, setFile] = useState<{ bytes: ArrayBuffer; encoding: Encoding } | null>(null);
  const [problem, setProblem] = useState<string | null>(null);

  function decode(bytes: ArrayBuffer, encoding: Encoding): void {
    const decoded = textOf(bytes, encoding);
    setFile({ bytes, encoding });
    onChange(decoded ?? '');
    if (decoded === null) setProblem(t('The file is not text in this encoding. Choose another, and check the names.'));
    else setProblem(decoded.trim() ? null : t('The file is empty.'));
  }

  async function open(chosen: File): Promise<void> {
    setFile(null);
    if (NOT_PLAIN_TEXT.test(chosen.name)) {
      return setProblem(
        t('This kind of file cannot be read. Open it, copy the names, and paste them here. Or save it as CSV.'),
      );
    }
    if (chosen.size > LARGEST_LIST) return setProblem(TOO_LARGE);
    const bytes = await chosen.arrayBuffer().catch(() => null);
    if (bytes) decode(bytes, 'utf-8');
    else setProblem(t('The file could not be opened. Choose it again.'));
  }

  return (
    <>
      <div class="field">
        <label for={id}>{t('Paste or type the names')}</label>
        <textarea
          id={id}
          class="list-text"
          rows={6}
          dir="auto"
          spellcheck={false}
          autocomplete="off"
          aria-describedby={`${id}-about`}
          value={text}
          onInput={(event) => {
            setFile(null);
            setProblem(null);
            onChange(event.currentTarget.value);
          }}
        />
        <small id={`${id}-about`}>{t('One on each line, or cells copied from a spreadsheet.')}</small>
      </div>
      <label class="button list-file">
        {t('Or choose a CSV file')}
        <input
          type="file"
          class="sr-only"
          onChange={({ currentTarget: input }) => {
            const [chosen] = input.files ?? [];
            // So that the same file can be chosen again once it has been corrected.
            input.value = '';
            if (chosen) open(chosen);
          }}
        />
      </label>
      <Problem text={problem} />
      {file && (
        <Menu
          legend={t('The file’s encoding')}
          options={ENCODINGS}
          chosen={file.encoding}
          onChoose={(encoding) => decode(file.bytes, encoding)}
        />
      )}
    </>
  );
}
