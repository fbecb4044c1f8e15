import { queuePath } from '../games/start';
import { t } from '../language/messages';
import { rich } from '../language/rich';
import { Icon } from '../ui/icon';
import { Link } from '../ui/link';
import { search, stopSearch } from './search';

/** For the top bar, while a search goes on away from the queue page. */
export default function SearchNotice() {
  if (!search.value) return null;
  const { terms, progress } = search.value;
  const ended = progress.state === 'ended';
  return (
    <div class="notice searching">
      <Icon name="search" />
      <Link
        to={queuePath(terms.variant, terms.time, terms.bots)}
        class="notice-text"
        title={ended ? progress.reason : ''}
      >
        {ended ? (
          <>
            <b>{t('Search stopped')}</b> <small>{t('Look again')}</small>
          </>
        ) : (
          rich('<b>Still looking</b> <small>for a player</small>', {
            b: (words) => <b>{words}</b>,
            small: (words) => <small>{words}</small>,
          })
        )}
      </Link>
      <button type="button" aria-label={ended ? t('Close') : t('Stop looking')} onClick={stopSearch}>
        {ended ? <Icon name="close" /> : t('Stop')}
      </button>
    </div>
  );
}
