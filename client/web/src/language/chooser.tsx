import { absolute } from '../browser/address';
import { Problem, useAttempt } from '../forms/attempt';
import { offline, Refusal } from '../net/refusal';
import { changeSettings, settings } from '../settings/settings';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { language, t } from './messages';
import type { Words } from './words';

declare const words: Words;

/** An empty `tag` follows the browser. */
async function choose(tag: string): Promise<void> {
  const first = words.all.find(([each]) => each === tag)?.[3];
  if (first && !(await fetch(absolute(first)).catch(() => null))?.ok) throw offline();
  changeSettings({ language: tag });
  const [wanted] = words.wanted();
  if (tag && wanted !== tag) {
    throw new Refusal(
      'forbidden',
      t('This browser keeps nothing for this site, so change the language in its settings.'),
    );
  }
  if (wanted !== language) location.reload();
}

/** Each language stands in its own words. */
export default function Chooser({ onClose }: { onClose(): void }) {
  const { attempt, problem } = useAttempt();
  const pick = (tag: string) => () => attempt(() => choose(tag).then(onClose));
  return (
    <Dialog title={t('Language')} onClose={onClose}>
      <div class="languages">
        {words.all.map(([tag, name]) => (
          <Button
            key={tag}
            lang={tag}
            look={tag === language ? 'primary' : ''}
            aria-current={tag === language}
            onClick={pick(tag)}
          >
            {name}
          </Button>
        ))}
      </div>
      {settings.value.language && <Button onClick={pick('')}>{t('Same as the browser')}</Button>}
      <Problem text={problem} />
    </Dialog>
  );
}
