import { useQuery } from '@tanstack/react-query';
import { type ReactElement, useMemo } from 'react';
import { ArtSheet } from '@/components/stage/ArtSheet';
import { useProvided } from '@/components/ui/use-provided';
import { Preview } from '../build/Preview';
import { CatalogueContext } from '../catalogue';
import { useUnfinished } from '../saves/use-unfinished';

/** A bot at play behind the front page. The page does not wait for it. */
export function Attract(): ReactElement | null {
  const { data: view } = useQuery({
    queryKey: ['featured'],
    queryFn: useProvided(CatalogueContext).loadFeatured,
  });
  const config = useMemo(() => view?.game.config.parse({}), [view]);
  // Once the bot plays, each answer from storage waits behind a frame, and the main button with it.
  const isButtonKnown = useUnfinished() !== undefined;
  if (!view || !config || !isButtonKnown) return null;
  return (
    <div
      aria-hidden
      className="size-full animate-(--arrive) portrait:h-[min(100%,133vw)] portrait:translate-y-6"
    >
      <ArtSheet sheet={view.sheet} />
      <Preview view={view} config={config} rulesVersion={view.game.rulesVersion} />
    </div>
  );
}
