import { Problem, useAttempt } from '../forms/attempt';
import { variantName } from '../games/variants';
import type { Ladder } from '../generated/protocol';
import { useUnfinished } from '../lobby/unfinished';
import { useReply } from '../net/reply';
import { Button } from '../ui/button';
import { ProgressBar } from '../ui/figures';
import { MoreLink } from '../ui/link';
import { CardPage, Loading, MessagePage } from '../ui/page';
import { playStep, savedGameAt } from './ladder-games';
import { type Standing, StepPicture, standingOf } from './steps';

export default function LadderPage() {
  const { reply, refusal } = useReply('ladder.get', {});
  if (refusal) return <MessagePage title="The ladder cannot be shown">{refusal.message}</MessagePage>;
  return reply ? <Steps {...reply} /> : <Loading what="the ladder" />;
}

function Steps(ladder: Ladder) {
  const { variant, steps, climbed } = ladder;
  const { games } = useUnfinished();
  const { attempt, busy, problem } = useAttempt();

  function row(step: Ladder['steps'][number], index: number) {
    const standing = standingOf(index, climbed);
    const saved = savedGameAt(index, games);
    const about: Record<Standing, string> = {
      beaten: 'Beaten',
      next: 'Your next opponent',
      locked: `Locked: beat ${steps[index - 1]?.name} first`,
    };
    return (
      <li key={step.level} class="row step" data-standing={standing}>
        <StepPicture step={step} standing={standing} />
        <span class="row-text">
          <b>
            {index + 1}. {step.name}
          </b>
          <small>{saved ? `Your ${saved.start_ply ? 'practice ' : ''}game is waiting` : about[standing]}</small>
        </span>
        {standing !== 'locked' && (
          <Button
            look={standing === 'next' ? 'primary' : ''}
            busy={busy}
            onClick={() => attempt(() => playStep(ladder, index))}
          >
            {saved ? 'Carry on' : 'Play'}
            <span class="sr-only">
              {' '}
              {saved && 'against '}
              {step.name}
            </span>
          </Button>
        )}
      </li>
    );
  }

  return (
    <CardPage title="The ladder">
      <p class="centred quiet">
        {climbed < steps.length
          ? `Computer players of ${variantName(variant)}, each cleverer than the last. Beat one to meet the next.`
          : 'You have beaten them all! Play any of them again.'}
      </p>
      <ProgressBar progress={climbed} target={steps.length} unit="beaten" />
      <Problem text={problem} />
      <ul class="rows">{steps.map(row)}</ul>
      <MoreLink to="computer">Other games against the computer</MoreLink>
    </CardPage>
  );
}
