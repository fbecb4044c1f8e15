// The list that is being prepared.

import { tabValue } from '../tab-value';
import type { Choices } from './preview';

interface Draft {
  /** The path of its page, so that one class's list does not turn up in another. */
  page: string;
  text: string;
  choices: Choices;
  ticks: [row: string | undefined, isTicked: boolean][];
}

export const draft = tabValue<Draft>('list');
