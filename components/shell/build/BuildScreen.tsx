import { GraduationCap, RotateCcw, Timer } from 'lucide-react';
import Link from 'next/link';
import { type ReactElement, useDeferredValue, useEffect } from 'react';
import { CopyLink } from '@/components/ui/CopyLink';
import { Problem } from '@/components/ui/Problem';
import { lineupOf } from '@/game/engine/match';
import { showQuery } from '@/lib/client/address';
import { readQuery, toQuery, withQuery } from '@/lib/formats/config-link';
import { formatSeconds } from '@/lib/formats/time';
import { SiteBar } from '../SiteBar';
import { useIsNewcomer } from '../tutorial/use-is-newcomer';
import { useView } from '../view';
import { SetupFormContext } from './setup-form';
import { MoreSettings } from './MoreSettings';
import { Presets } from './Presets';
import { Preview } from './Preview';
import { StartButtons } from './StartButtons';
import { useFormState } from './use-form-state';
import { useMainButton } from './use-main-button';

export function BuildScreen(): ReactElement {
  const start = useMainButton();
  const view = useView();
  const { game, Logo, SettingsForm, expectedSeconds } = view;
  const isNewcomer = useIsNewcomer();
  const [checked, setTyped] = useFormState(() => readQuery(game, location.search));
  const { typed, edit } = checked;
  const previewed = useDeferredValue(checked);
  const isRace = lineupOf(game, checked.config).length > 1;
  const [firstError] = Object.values(checked.errors);
  // A faulty query keeps its text in the address, so that a reload loses nothing.
  const query = withQuery('', firstError ? typed : toQuery(game, checked));

  useEffect(() => showQuery(query), [query]);

  return (
    <SetupFormContext value={checked}>
      <SiteBar query={firstError ? '' : query} hasBoard={!isRace} />
      <main className="mx-auto grid max-w-[100rem] grid-cols-1 items-start gap-6 px-5 pb-4 max-sm:px-3 lg:grid-cols-[minmax(0,1fr)_32rem] short:grid-cols-1 short:px-3">
        <section className="flex flex-col gap-3 max-sm:gap-2 lg:sticky lg:top-5 lg:h-[calc(100dvh-4.25rem)] lg:max-h-[62rem] short:static short:grid short:h-[calc(100dvh-3.5rem)] short:grid-cols-2 short:grid-rows-[minmax(0,1fr)_auto] short:gap-2">
          <header className="flex items-center gap-x-6 gap-y-1 max-sm:flex-col max-sm:text-center short:flex-col short:items-start short:justify-center">
            <h1 className="pointer-events-none shrink-0">
              <Logo />
            </h1>
            <p className="max-w-md text-dim compact:text-sm">{game.story}</p>
          </header>
          <div className="card relative grid min-h-0 overflow-clip bg-night pb-3 max-lg:aspect-[10/7] max-lg:max-h-[55dvh] max-lg:w-full lg:flex-1 short:col-start-2 short:row-span-2 short:row-start-1 short:aspect-auto short:max-h-none">
            <Preview
              view={view}
              rulesVersion={previewed.rulesVersion}
              config={previewed.config}
              seed={previewed.seed}
            />
            {isNewcomer && (
              <Link
                href={`/learn/${game.id}${query}`}
                className="button absolute top-2 left-2 border-accent/70"
              >
                <GraduationCap className="text-accent" />
                <span>
                  New here?<span className="compact:sr-only"> Learn in a minute</span>
                </span>
              </Link>
            )}
          </div>
          <div className="grid gap-2">
            <Presets onPick={setTyped} />
            <StartButtons {...start} />
            {firstError && <Problem>{`Before you play: ${firstError}`}</Problem>}
          </div>
        </section>
        <section aria-labelledby="rules" className="card grid grid-cols-1 gap-2 p-4 max-sm:p-3">
          <div className="flex items-baseline justify-between">
            <h2 id="rules" className="text-lg">
              Build your game
            </h2>
            <p className="flex items-center gap-1 text-sm text-dim">
              <Timer aria-hidden className="size-4" />
              About {formatSeconds(expectedSeconds(checked.config))} long
            </p>
          </div>
          {(checked.rulesVersion < game.rulesVersion || 'rules' in checked.errors) && (
            <p className="flex items-center justify-between gap-2 text-sm text-warning">
              {checked.errors.rules ??
                `These are older rules: version ${checked.rulesVersion} of ${game.rulesVersion}.`}
              <button type="button" className="button text-ink" onClick={() => edit('rules', undefined)}>
                Use the newest
              </button>
            </p>
          )}
          <SettingsForm />
          <MoreSettings />
          <div className="grid grid-cols-2 gap-1.5">
            <CopyLink path={`/build/${game.id}${query}`}>Copy link</CopyLink>
            <button type="button" className="button" onClick={() => setTyped({})}>
              <RotateCcw />
              Reset
            </button>
          </div>
        </section>
      </main>
    </SetupFormContext>
  );
}
