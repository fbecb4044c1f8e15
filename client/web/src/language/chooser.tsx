import { absolute } from '../browser/address';
import { Problem, useAttempt } from '../forms/attempt';
import { offline, Refusal } from '../net/refusal';
import { changeSettings, settings } from '../settings/settings';
import { Icon } from '../ui/icon';
import { wantsAnotherLanguage } from './following';
import { language, t } from './messages';
import type { Words } from './words';

declare const words: Words;

/** An empty `tag` follows the browser. */
async function choose(tag: string): Promise<void> {
  const first = words.all.find(([each]) => each === tag)?.[3];
  if (first && !(await fetch(absolute(first)).catch(() => null))?.ok) throw offline();
  changeSettings({ language: tag });
  if (tag && words.wanted()[0] !== tag) {
    throw new Refusal(
      'forbidden',
      t('This browser keeps nothing for this site, so change the language in its settings.'),
    );
  }
  if (wantsAnotherLanguage() || words.wanted()[0] !== language) location.reload();
}

/** Each language stands in its own words, and the sign beside them needs no reading. */
export function LanguageChooser() {
  const { attempt, problem } = useAttempt();
  return (
    <div class="language">
      <label>
        <Icon name="language" />
        <span class="sr-only">{t('Language')}</span>
        <select value={language} onChange={({ currentTarget: { value } }) => attempt(() => choose(value))}>
          {words.all.map(([tag, name]) => (
            <option key={tag} value={tag} lang={tag}>
              {name}
            </option>
          ))}
          {settings.value.language && <option value="">{t('Same as the browser')}</option>}
        </select>
      </label>
      <Problem text={problem} />
    </div>
  );
}
