import { withQuery } from '../browser/address';
import { t } from '../language/messages';

import { useReply } from '../net/reply';

import { dayAndTime } from '../ui/format';
import { Section } from '../ui/page';
import { Rows, usePageTurn } from '../ui/pager';
import { describe } from './acts';

export function Log({ query }: { query: URLSearchParams }) {
  const answer = useReply('admin.log', { cursor: query.get('cursor') || null });
  const section = usePageTurn(answer.asked.cursor);
  return (
    <Section title={t('What admins have done')} focusRef={section} busy={answer.busy}>
      <Rows answer={answer} whenEmpty={t('Nothing yet.')} pathOf={(cursor) => withQuery('admin/log', { cursor })}>
        {answer.reply?.acts.map((act, place) => (
          <li key={place} class="row log-entry">
            <p class="row-text">{describe(act)}</p>
            <small>{dayAndTime(act.at)}</small>
          </li>
        ))}
      </Rows>
    </Section>
  );
}
