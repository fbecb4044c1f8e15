import { t } from '../language/messages';
import { CardPage, HoppingMarks } from '../ui/page';
import { CodeEntry } from './code-entry';

export default function CodePage() {
  return (
    <div class="column stack">
      <CardPage title={t('Join in')} picture={<HoppingMarks />} />
      <CodeEntry label={t('Type the code')} example="BCD-FGH-JKM" />
    </div>
  );
}
