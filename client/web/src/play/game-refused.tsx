import { t } from '../language/messages';
import type { Refusal } from '../net/refusal';
import { mayBrowse, Restricted } from '../sign-in/access';
import { MessagePage } from '../ui/page';

/**
 * In place of a game that the server would not show.
 * To those who may browse, it refuses only attempts at today's puzzle.
 */
export function GameRefused({ title, refusal }: { title: string; refusal: Refusal }) {
  if (!mayBrowse() && refusal.code !== 'not_found') return <Restricted allowed={false} />;
  if (refusal.code !== 'forbidden') return <MessagePage title={title}>{refusal.message}</MessagePage>;
  return (
    <MessagePage title={t('No peeking!')} next={[t('Try it yourself'), 'puzzle']}>
      {t('This is someone’s try at today’s puzzle. It stays a secret until midnight UTC.')}
    </MessagePage>
  );
}
