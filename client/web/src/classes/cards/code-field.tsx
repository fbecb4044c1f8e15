import { Field } from '../../forms/form';
import { asPrinted } from '../../games/codes';
import { t } from '../../language/messages';

/** For the form that holds a `CardField`. */
export const CARD_FAULTS = { bad_credentials: 'card', bad_request: 'card' };

/** A scanner that acts as a keyboard types the whole link. */
export const codeIn = (typed: string): string => asPrinted(typed.slice(typed.indexOf('#') + 1));

export function CardField() {
  const placeholder = 'XXXX-XXXX-XXXX';
  return <Field name="card" label={t('The code on your card')} placeholder={placeholder} autocapitalize="characters" />;
}
