import type { ReactElement } from 'react';
import { Art } from '@/components/stage/ArtSheet';
import { cssColour } from '@/components/stage/sprite-art';
import { recordOf } from '@/game/engine/lists';
import { type Element, ELEMENTS, nameOf } from '@/game/elements/elements';
import type { State } from '@/game/kuvid/state';
import { TINT } from '../../elements/palette';
import { ATOMS } from '../art/pieces';
import { useLive, useField } from '../hooks';

const selectCure = ({ catches, config }: State): Record<Element, number> =>
  recordOf(ELEMENTS, (element) => Math.min(catches[element], config.cure));

export function Cure({ owner }: { owner?: string }): ReactElement {
  const { cure } = useField().state.config;
  const counts = useLive(selectCure);
  const words = ELEMENTS.map((element) => `${nameOf(element)} ${counts[element]} of ${cure}`).join(', ');
  return (
    <div
      role="img"
      aria-label={`${owner ? `${owner}, cure` : 'Cure'}: ${words}`}
      className="grid min-w-0 flex-1 grid-cols-4 gap-1.5 compact:gap-1"
    >
      {ELEMENTS.map((element) => (
        <div key={element}>
          <div className="flex items-center justify-center text-sm font-bold whitespace-nowrap compact:text-[11px]">
            <Art sprite={ATOMS[element]} className="size-6 compact:size-4.5" />
            {counts[element]}
            <span className="font-normal text-dim">/{cure}</span>
          </div>
          <div className="h-1.5 overflow-hidden rounded-full bg-raised">
            <div
              className="h-full origin-left transition-transform"
              style={{ transform: `scaleX(${counts[element] / cure})`, background: cssColour(TINT[element]) }}
            />
          </div>
        </div>
      ))}
    </div>
  );
}
