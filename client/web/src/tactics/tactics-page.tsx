// Everything under the address `tactics`.

import { useLayoutEffect } from 'preact/hooks';
import { redirect } from '../browser/address';
import { t } from '../language/messages';
import { userChanges } from '../net/user-change';
import { Loading, MessagePage, type PageProps } from '../ui/page';
import { dailyTactic, nextTactic } from './choosing';
import { type Tactic, tacticPath, tacticsOf } from './collections';
import { useListedTries, useResult } from './hooks';
import { MistakesOfGame, RecentMistakes } from './mistakes';
import { Overview } from './overview';
import { RatedTactic } from './rated-tactic';

function Missing({ problem }: { problem?: string }) {
  return (
    <MessagePage
      title={problem ? t('This tactic has to wait') : t('There is no such tactic')}
      next={[t('Pick another tactic'), 'tactics']}
    >
      {problem ?? t('Check the link, or pick another one.')}
    </MessagePage>
  );
}

/** Moves on to the tactic's own address, so that a reload shows the same one. */
function Chosen({ choose }: { choose(): Promise<Tactic | undefined> }) {
  const { done, value: tactic, problem } = useResult(useListedTries() ? choose : null, []);
  useLayoutEffect(() => tactic && redirect(tacticPath(tactic)), [tactic]);
  return problem || (done && !tactic) ? <Missing problem={problem} /> : <Loading text={t('Loading a tactic…')} />;
}

function Numbered({ variant, number }: { variant: string; number: string }) {
  useListedTries();
  const { value: tactics, problem } = useResult(() => tacticsOf(variant), []);
  if (!tactics && !problem) return <Loading text={t('Loading the tactic…')} />;
  const tactic = tactics?.find((each) => String(each.number) === number);
  // Whoever takes the device over starts afresh.
  return tactic ? <RatedTactic key={userChanges.value} tactic={tactic} /> : <Missing problem={problem} />;
}

export default function TacticsPage({ param }: PageProps) {
  const [first = '', second, third] = param.split('/');
  if (!first) return <Overview />;
  if (first === 'mistakes') {
    return second ? <MistakesOfGame id={second} move={third ? Number(third) : undefined} /> : <RecentMistakes />;
  }
  if (second) return <Numbered variant={first} number={second} />;
  return <Chosen choose={first === 'daily' ? dailyTactic : () => nextTactic(first)} />;
}
