import { COLOURS, Drawing } from '../board/drawing';
import { Choices, type Option } from '../forms/choices';
import { TickBox } from '../forms/inputs';
import { t, tIn } from '../language/messages';
import type { Pen } from './canvas';

const KINDS = { line: tIn('a shape to draw', 'Line'), rectangle: t('Rectangle'), circle: t('Circle') };

const COLOUR_NAMES: Record<Pen['colour'], string> = {
  red: t('red'),
  orange: t('orange'),
  yellow: t('yellow'),
  green: t('green'),
  blue: t('blue'),
  purple: t('purple'),
  pink: t('pink'),
  white: t('white'),
};

export function Tools({ pen, onChange }: { pen: Pen; onChange(pen: Pen): void }) {
  return (
    <>
      <Choices legend={t('Shape')} chosen={pen.kind} options={KINDS} onChoose={(kind) => onChange({ ...pen, kind })} />
      <div class="palette">
        <Choices
          legend={t('Colour')}
          chosen={pen.colour}
          options={(Object.keys(COLOURS) as Pen['colour'][]).map(
            (colour): Option<Pen['colour']> => [
              colour,
              <>
                <svg viewBox="0 0 100 100" aria-hidden="true">
                  <Drawing shapes={[{ ...pen, colour, x1: 20, y1: 80, x2: 80, y2: 20 }]} />
                </svg>
                <span class="sr-only">{COLOUR_NAMES[colour]}</span>
              </>,
            ],
          )}
          onChoose={(colour) => onChange({ ...pen, colour })}
        />
      </div>
      <TickBox label={t('Fill it in')} checked={pen.filled} onChange={(filled) => onChange({ ...pen, filled })} />
    </>
  );
}
