import { useLayoutEffect, useState } from 'preact/hooks';
import { redirect } from '../../browser/address';
import { Problem } from '../../forms/attempt';
import type { ClassView } from '../../generated/protocol';
import { t, tIn } from '../../language/messages';
import { refusalOf } from '../../net/refusal';
import { Button } from '../../ui/button';
import { ButtonLink } from '../../ui/link';
import { Section } from '../../ui/page';
import { useSharedSite } from '../../ui/qr-code';
import { AddressWarning, printable, Sheets } from '../cards/sheets';
import { type Adding, adding } from './adding';
import { askInEachSession } from './asking';

/** Leaves out a class that has been deleted, or taken from the teacher. */
function useClasses(ids: string[]) {
  const [views, setViews] = useState<ClassView[] | null>(null);
  const [problem, setProblem] = useState<string | null>(null);
  useLayoutEffect(
    () =>
      askInEachSession(
        async (ask) => {
          const found: ClassView[] = [];
          for (const class_id of ids) {
            try {
              found.push(await ask('class.get', { class_id }));
            } catch (caught) {
              if (refusalOf(caught).code !== 'not_found') throw caught;
            }
          }
          setViews(found);
          setProblem(null);
        },
        ({ message }) => setProblem(message),
      ),
    [ids.join()],
  );
  return { views, problem };
}

/** Leads on to the cards of one class, or shows those of several. */
export function Added({ job }: { job: Adding }) {
  const site = useSharedSite();
  const classes = job.classes.filter(({ made }) => made > 0);
  const isWhole = job.made === job.total;
  const only = isWhole && classes.length === 1 ? classes[0] : undefined;
  useLayoutEffect(() => {
    if (only) redirect(`class/${only.id}/cards`);
    if (only || job.made === 0) adding.forget();
  }, [job]);
  const { views, problem } = useClasses(only ? [] : classes.flatMap(({ id }) => id ?? []));
  const sheets = (views ?? []).map((view) => ({ name: view.class.name, pupils: printable(view) }));
  const count = sheets.flatMap(({ pupils }) => pupils).length;
  return (
    <>
      <Section title={t('Now print the cards')}>
        <p role="status">
          {t('Added: {count} of {total}. Only this tab has their cards, so print them before you close it.', {
            count: job.made,
            total: job.total,
          })}
        </p>
        <AddressWarning site={site} />
        <Problem text={problem} />
        <div class="list-answers">
          {site && count > 0 && (
            <Button look="primary" onClick={() => print()}>
              {t('Print {count, plural, one {# card} other {# cards}}', { count })}
            </Button>
          )}
          <Button onClick={adding.forget}>{t('Add more pupils')}</Button>
        </div>
        <ul class="rows">
          {classes.map(({ id, name, made }) => (
            <li key={id} class="row">
              <span class="row-text">
                <b dir="auto">{name}</b>
                <small>{t('{count, plural, one {# new pupil} other {# new pupils}}', { count: made })}</small>
              </span>
              <ButtonLink to={`class/${id}/cards`} aria-label={t('Cards of {className}', { className: name })}>
                {tIn('pupils’ cards for signing in', 'Cards')}
              </ButtonLink>
            </li>
          ))}
        </ul>
      </Section>
      {site && <Sheets site={site} classes={sheets} />}
    </>
  );
}
