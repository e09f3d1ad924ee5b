import { Check } from 'lucide-react';
import type { ReactElement } from 'react';
import { useSetupForm } from '@/components/shell/build/setup-form';
import { useRuns } from '@/components/shell/use-runs';
import { island } from '@/game/island/definition';
import { LEGS, legOf } from '@/game/island/voyage';

/** Sets a leg's map and rivals, and shows which have been won. */
export function Voyage(): ReactElement {
  const { config, edit } = useSetupForm();
  const won = useRuns()
    ?.filter(({ game, isWon }) => game === island.id && isWon)
    .map((run) => legOf(run.config));
  return (
    <div className="grid grid-cols-[6.5rem_1fr] items-center gap-x-3 gap-y-1 max-sm:grid-cols-1">
      <span className="text-sm leading-tight font-semibold">
        The voyage <span className="text-xs font-normal text-dim sm:block">Each is harder</span>
      </span>
      <div role="group" aria-label="The voyage" className="grid grid-cols-6 gap-1">
        {LEGS.map(({ title, config: leg }, index) => (
          <button
            key={title}
            type="button"
            title={title}
            aria-label={`Leg ${index + 1}: ${title}${won?.includes(index) ? ', won' : ''}`}
            aria-pressed={legOf(config) === index}
            className="option min-w-0 flex-row gap-0.5 px-0 font-display text-base"
            onClick={() => Object.entries(leg).forEach(([key, value]) => edit(key, String(value)))}
          >
            {index + 1} {won?.includes(index) && <Check className="size-4 text-accent" />}
          </button>
        ))}
      </div>
    </div>
  );
}
