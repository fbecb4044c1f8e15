import type { ComponentChildren } from 'preact';
import { t } from '../language/messages';
import { useReply } from '../net/reply';
import { PrimaryLink } from '../ui/link';
import { CardPage } from '../ui/page';

/** Stands in for a public page on which a sheltered pupil has no place. */
export function ToOwnClass({ title, children }: { title: string; children: ComponentChildren }) {
  const classes = useReply('class.list', {}).reply?.classes.filter(({ archived }) => !archived);
  const only = classes?.length === 1 ? classes[0] : undefined;
  return (
    <CardPage title={title}>
      <p class="centred">{children}</p>
      <PrimaryLink to={only ? `class/${only.id}` : 'classes'}>{t('Go to my class')}</PrimaryLink>
    </CardPage>
  );
}
