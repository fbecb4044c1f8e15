// Opens the analysis board that the address describes.

import { useLayoutEffect, useState } from 'preact/hooks';
import { Problem } from '../forms/attempt';
import { t } from '../language/messages';
import { refusalOf } from '../net/refusal';
import { asLocalWork, loadDevice } from '../net/routing';
import { chosenVariant, lastSetup } from '../new-game/setup';
import { MoreLink } from '../ui/link';
import { CardPage, Loading, type PageProps } from '../ui/page';
import { AnalysisView } from './analysis-view';
import { PasteForm } from './paste-form';
import { reach, readQuery } from './reading';
import { Study } from './study';

const usualGame = () => chosenVariant(lastSetup());

type Opened = Study | { query: string; problem: string };

async function open(query: URLSearchParams): Promise<Opened> {
  try {
    const [reading] = await Promise.all([readQuery(query, usualGame()), loadDevice()]);
    return new Study(reading, await reach(reading.variant, reading.node), String(query));
  } catch (caught) {
    return { query: String(query), problem: refusalOf(caught).message };
  }
}

export default function AnalysisPage({ query }: PageProps) {
  const [opened, setOpened] = useState<Opened>();
  // An address that the board has written itself is open already.
  const current = opened?.query === String(query) ? opened : undefined;

  useLayoutEffect(() => {
    let isWanted = true;
    if (!current) asLocalWork(open(query)).then((made) => isWanted && setOpened(made));
    return () => {
      isWanted = false;
    };
  }, [String(query)]);

  if (!current) return <Loading text={t('Loading the board…')} />;
  if (current instanceof Study) return <AnalysisView study={current} />;
  return (
    <CardPage title={t('That game cannot be opened')}>
      <Problem text={current.problem} />
      <PasteForm usualGame={usualGame()} text={`${query.get('game') ?? ''}\n${query.get('moves') ?? ''}`.trim()} />
      <MoreLink to="analysis">{t('Start with an empty board')}</MoreLink>
    </CardPage>
  );
}
