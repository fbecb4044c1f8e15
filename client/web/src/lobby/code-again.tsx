import { t } from '../language/messages';
import { CardPage } from '../ui/page';
import { CodeEntry } from './code-entry';

/** In place of what a code should have opened. The code may be mistyped, so it is shown for correction. */
export default function CodeAgain({ title, code, children }: { title: string; code: string; children: string }) {
  return (
    <div class="column stack">
      <CardPage title={title}>
        <p class="centred">{children}</p>
      </CardPage>
      <CodeEntry
        label={t('Try the code again')}
        typed={code}
        hint={t('A tournament’s has 9 characters, and an invitation’s 8.')}
      />
    </div>
  );
}
