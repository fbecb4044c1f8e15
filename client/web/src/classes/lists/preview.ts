// Asking the server how it reads a list.

import { useEffect, useState } from 'preact/hooks';
import type { ListedRow, Replies } from '../../generated/protocol';
import { language, phrased, t } from '../../language/messages';
import type { Fields } from '../../net/connection';
import { Refusal } from '../../net/refusal';
import { type Ask, askInEachSession } from './asking';
import { piecesOf } from './pieces';

export type Preview = Replies['class.read_list'];
export type Choices = Fields<'class.read_list'>;

/** Adds to the rows what only the page knows. */
export type RowCheck = (rows: ListedRow[], ask: Ask) => Promise<ListedRow[]>;

export const LARGEST_LIST = 1024 * 1024;
export const TOO_LARGE = t('The list is over 1 MiB. Split it, or delete the columns that are not needed.');

const AFTER_TYPING_MS = 250;

/** It stays in English as a whole if this release does not know one of its parts. */
function reasonOf({ reason, reason_phrases = [] }: ListedRow): string {
  const parts = reason_phrases.map((phrase) => phrased('', phrase));
  return (parts.every(Boolean) && parts.join(' ')) || reason;
}

async function read(ask: Ask, text: string, choices: Choices): Promise<Preview> {
  if (new Blob([text]).size > LARGEST_LIST) throw new Refusal('too_many', TOO_LARGE);
  for (const [piece, part] of piecesOf(text).entries()) await ask('class.send_list', { piece, text: part });
  const preview = await ask('class.read_list', { ...choices, language });
  const rows = preview.rows.map((row) => ({ ...row, reason: reasonOf(row) }));
  return { ...preview, reason: phrased(preview.reason, preview.reason_phrase), rows };
}

interface Answer {
  text: string;
  choices: Choices;
  preview?: Preview;
  problem?: string;
}

/** The last answer stays while the next is `busy`, so that the page does not jump. */
export function usePreview(text: string, choices: Choices, check?: RowCheck) {
  const [answer, setAnswer] = useState<Answer>();
  const isEmpty = !text.trim();
  useEffect(() => {
    if (isEmpty) return setAnswer(undefined);
    let stop = () => {};
    const start = () => {
      stop = askInEachSession(
        async (ask) => {
          const preview = await read(ask, text, choices);
          setAnswer({
            text,
            choices,
            preview: { ...preview, rows: (await check?.(preview.rows, ask)) ?? preview.rows },
          });
        },
        ({ message }) => setAnswer({ text, choices, problem: message }),
      );
    };
    const timer = setTimeout(start, answer && answer.text !== text ? AFTER_TYPING_MS : 0);
    return () => {
      clearTimeout(timer);
      stop();
    };
  }, [text, choices]);
  return { ...answer, busy: !isEmpty && (answer?.text !== text || answer.choices !== choices) };
}
