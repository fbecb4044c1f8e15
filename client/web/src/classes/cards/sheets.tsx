// The pages of cards to print, and what the teacher must know before printing them.

import type { ClassMember, ClassView } from '../../generated/protocol';
import { t } from '../../language/messages';
import { rich } from '../../language/rich';
import { reachesOthers } from '../../ui/qr-code';
import { byName, knownAs } from '../pupils/names';
import { keptCards } from './kept';
import { PrintedCard } from './printed-card';

/** As many as cards.css fits on both A4 and Letter. */
const CARDS_A_PAGE = 10;
const MANY_CARDS = 200;

const inPages = <T,>(all: T[]): T[][] =>
  Array.from({ length: Math.ceil(all.length / CARDS_A_PAGE) }, (_, page) =>
    all.slice(page * CARDS_A_PAGE, (page + 1) * CARDS_A_PAGE),
  );

type Holder = ClassMember & { card: string };

export const holdsCard = ({ managed, archived }: ClassMember) => managed && !archived;

/** The pupils whose cards this tab has, in the order in which those were made. */
export function printable({ class: info, pupils }: Pick<ClassView, 'class' | 'pupils'>): Holder[] {
  const holders = new Map(pupils.filter(holdsCard).map((one) => [one.name, one]));
  return keptCards(info.id).flatMap(({ name, card, made_at }) => {
    const pupil = holders.get(name);
    // Another tab or teacher may have replaced the card.
    return pupil && made_at >= (pupil.card_made_at ?? '') ? [{ ...pupil, card }] : [];
  });
}

export function AddressWarning({ site }: { site?: string | null }) {
  if (!site || reachesOthers(site)) return null;
  return (
    <p class="aside warning" role="note">
      <b>{t('Only this computer can open the address on these cards.')}</b>{' '}
      {rich(
        'For other devices, join a network and start the server with {option}. Then reload this page before you print.',
        {
          // as is: an option of the command
          option: <code dir="ltr">--lan</code>,
        },
      )}
    </p>
  );
}

interface SheetsProps {
  site: string;
  classes: { name: string; pupils: Holder[] }[];
}

/** Each class starts a page. */
export function Sheets({ site, classes }: SheetsProps) {
  const isHurried = classes.flatMap(({ pupils }) => pupils).length > MANY_CARDS;
  const pages = classes.flatMap(({ name, pupils }) =>
    inPages([...pupils].sort(byName)).map((page) => ({ group: name, page })),
  );
  return (
    <>
      {pages.map(({ group, page }, number) => (
        <ul key={number} class="card card-sheet" aria-label={t('Page {number}', { number: number + 1 })}>
          {page.map((pupil) => (
            <PrintedCard
              key={pupil.name}
              site={site}
              realName={knownAs(pupil)}
              name={pupil.name}
              group={group}
              card={pupil.card}
              isHurried={isHurried}
            />
          ))}
        </ul>
      ))}
    </>
  );
}
