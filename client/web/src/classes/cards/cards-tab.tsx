import { TaskButton } from '../../forms/attempt';
import { askFirst } from '../../forms/question';
import { t, tIn } from '../../language/messages';
import { rich } from '../../language/rich';
import { Button } from '../../ui/button';
import { ButtonLink, Link } from '../../ui/link';
import { Section } from '../../ui/page';
import { useSharedSite } from '../../ui/qr-code';
import { classPath } from '../paths';
import { askForNewCards } from '../pupils/actions';
import type { Watched } from '../watch';
import { setCards } from './kept';
import { AddressWarning, holdsCard, printable, Sheets } from './sheets';

/** `?last=N` shows only the cards that were made last, such as the one that replaces a lost card. */
export function CardsTab({ class: info, pupils, query }: Watched & { query: URLSearchParams }) {
  const site = useSharedSite();
  const kept = printable({ class: info, pupils });
  const shown = kept.slice(-Math.abs(Number(query.get('last'))));
  const keptNames = new Set(kept.map(({ name }) => name));
  const unused = pupils.filter(holdsCard).filter(({ name, card_used }) => !card_used && !keptNames.has(name));

  async function putAway(): Promise<void> {
    const text = t('They keep working, but cannot be shown or printed again. You can replace one that is lost.');
    if (
      await askFirst({ title: t('Have you printed all cards?'), text, yes: t('Yes, clear them'), no: t('Not yet') })
    ) {
      setCards(info.id, []);
    }
  }

  return (
    <>
      <Section
        title={tIn('pupils’ cards for signing in', 'Cards')}
        aside={
          shown.length > 0 && (
            <small>{t('{count, plural, one {# card} other {# cards}}', { count: shown.length })}</small>
          )
        }
      >
        {shown.length > 0 ? (
          <>
            <p>
              <b>{info.archived ? t('These work again when you restore the class.') : t('Print these now.')}</b>{' '}
              {t(
                'Only this tab has them, until you close it or sign out. A card is like a password: whoever holds it can play as that pupil.',
              )}
            </p>
            <AddressWarning site={site} />
            <div class="class-tools">
              <Button look="primary large" onClick={() => print()}>
                {t('Print')}
              </Button>
              {shown.length < kept.length ? (
                <ButtonLink to={classPath(info.id, 'cards')}>
                  {t('{count, plural, one {Show # card} other {Show all # cards}}', { count: kept.length })}
                </ButtonLink>
              ) : (
                <Button onClick={putAway}>{t('Clear this page')}</Button>
              )}
            </div>
          </>
        ) : (
          <p>
            {rich(
              'There are no cards to print. A card shows only in the tab in which it was made. To add pupils, or to replace a lost card, go to <a>Pupils</a>.',
              { a: (inside) => <Link to={classPath(info.id, 'pupils')}>{inside}</Link> },
            )}
          </p>
        )}
        {unused.length > 0 && !info.archived && (
          <div class="aside class-tools light-buttons">
            <p>{t('Cards that were never used, and are not on this page: {count}', { count: unused.length })}</p>
            <TaskButton task={() => askForNewCards(info.id, unused)}>{t('Make new ones')}</TaskButton>
          </div>
        )}
      </Section>
      {site && <Sheets site={site} classes={[{ name: info.name, pupils: shown }]} />}
    </>
  );
}
