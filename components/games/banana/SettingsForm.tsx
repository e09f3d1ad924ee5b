import { useQuery } from '@tanstack/react-query';
import { Award } from 'lucide-react';
import type { ReactElement } from 'react';
import { useSetupForm } from '@/components/shell/build/setup-form';
import { ChoiceField, SliderField } from '@/components/shell/build/fields';
import { STORED } from '@/components/shell/Queries';
import { Art } from '@/components/stage/ArtSheet';
import { banana } from '@/game/banana/definition';
import { earnedStanding, standingOf, STANDINGS } from '@/game/banana/standing';
import { listRuns } from '@/lib/client/storage/run-list';
import { MARKS, TOOL_ART } from './art/sheet';

async function proposeStanding(): Promise<number | null> {
  const runs = (await listRuns())
    .filter(({ game, config }) => game === banana.id && !config.forging)
    .map(({ config, score, rulesVersion }) => ({
      rulesVersion,
      standing: Number(config.standing),
      seconds: Number(config.seconds),
      score,
    }));
  return runs.length > 0 ? earnedStanding(runs) : null;
}

function Standing(): ReactElement {
  const { config, edit } = useSetupForm();
  const { name, specials, gaps } = standingOf(Number(config.standing));
  const earned = useQuery({ queryKey: [STORED, 'standing'], queryFn: proposeStanding }).data ?? undefined;
  return (
    <div className="grid gap-2 rounded-xl bg-[#24120d] p-3">
      <div className="flex items-baseline justify-between gap-2">
        <h3 className="text-2xl text-warning">{name}</h3>
        <p className="text-sm text-dim">
          {specials} specials, {gaps || 'no'} missing paths
        </p>
      </div>
      <div className="flex gap-1">
        {Array.from({ length: specials }, (_, index) => (
          <Art key={index} sprite={MARKS.special} className="size-7" />
        ))}
      </div>
      <SliderField
        name="standing"
        label="Standing"
        unit={`1 to ${STANDINGS.length}`}
        min={1}
        max={STANDINGS.length}
      />
      {earned === undefined || earned === config.standing ? (
        <p className="grid min-h-11 items-center text-sm text-dim">
          {earned
            ? 'Your recent ratings have earned this standing.'
            : 'Good ratings will earn you a higher standing.'}
        </p>
      ) : (
        <button type="button" className="button" onClick={() => edit('standing', String(earned))}>
          <Award />
          You have earned {standingOf(earned).name}: take it
        </button>
      )}
    </div>
  );
}

const BONUS_OPTIONS = [
  { value: 'true', label: 'On', picture: <Art sprite={MARKS.double} className="size-6" /> },
  { value: 'false', label: 'Off' },
];

const FORGING_OPTIONS = [
  { value: 'true', label: 'On', picture: <Art sprite={TOOL_ART.colour} className="size-6" /> },
  { value: 'false', label: 'Off' },
];

export function SettingsForm(): ReactElement {
  return (
    <>
      <Standing />
      <SliderField name="seconds" label="Time limit" unit="seconds" min={10} max={300} step={10} />
      <ChoiceField name="bonusPaths" label="Bonus paths" options={BONUS_OPTIONS} />
      <ChoiceField name="forging" label="Forging" options={FORGING_OPTIONS} />
    </>
  );
}
