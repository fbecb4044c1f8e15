import { useEffect } from 'preact/hooks';
import { PUZZLE } from '../games/kinds';
import { VariantPicture } from '../games/picture';
import { variantName } from '../games/variants';
import { request } from '../net/connection';
import { inEachSession } from '../net/follow';
import { user } from '../net/session';
import { Icon } from '../ui/icon';
import { Link } from '../ui/link';
import { CardPage, type PageProps } from '../ui/page';
import { LessonView } from './lesson';
import { LESSONS } from './lessons';
import { PuzzleLesson } from './puzzle-lesson';

const CONTENTS = [...LESSONS, { variant: PUZZLE, about: 'Get the sphere past the missiles, on your own.' }];

let stopReporting = () => {};

/** Reading makes no account. A visitor is credited once they have one, whichever page they are on by then. */
function reportReading(): void {
  stopReporting();
  stopReporting = inEachSession(
    async () => {
      if (!user.peek()) return;
      await request('activity.report', { what: 'open_guide' });
      stopReporting();
    },
    () => {},
  );
}

export default function GuidePage({ param: lesson }: PageProps) {
  useEffect(reportReading, []);
  if (lesson === PUZZLE) return <PuzzleLesson />;
  const chosen = LESSONS.find(({ variant }) => variant === lesson);
  if (chosen) return <LessonView {...chosen} />;
  return (
    <CardPage title="How to play">
      <p class="centred quiet">Pick a game, and learn it by playing a few moves.</p>
      <ul class="rows">
        {CONTENTS.map(({ variant, about }) => (
          <li key={variant}>
            <Link to={`guide/${variant}`} class="row">
              <VariantPicture variant={variant} />
              <span class="row-text">
                <b>{variantName(variant)}</b> <small>{about}</small>
              </span>
              <Icon name="forward" />
            </Link>
          </li>
        ))}
      </ul>
      <Link to="ladder" class="button primary" icon="ladder">
        Ready? Climb the ladder
      </Link>
    </CardPage>
  );
}
