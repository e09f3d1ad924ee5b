import { useQuery } from '@tanstack/react-query';
import Link from 'next/link';
import { type ReactElement, useId } from 'react';
import { SiteBar } from '@/components/shell/SiteBar';
import { useView } from '@/components/shell/view';
import { DeadEnd } from '@/components/ui/DeadEnd';
import { Loading } from '@/components/ui/Loading';
import type { GameDefinition } from '@/game/engine/definition';
import { NO_DESIGN, readDraft, writeDesign } from '@/game/outbreak/design';
import { Editing } from '@/lib/client/editing';
import { lastEdited } from '@/lib/client/last-edited';
import { listDrafts } from '@/lib/client/storage/drafts';
import { store } from '@/lib/client/store';
import { readQuery } from '@/lib/formats/config-link';
import { handAtom } from './brushes';
import { handFor, LevelEditor } from './LevelEditor';
import { EMPTY_LEVEL } from './templates';

/** The level in the address: as it was left before a try, as one of the player's drafts, or as a draft to be. */
async function openAddress(game: GameDefinition): Promise<Editing> {
  const { design = NO_DESIGN } = readQuery(game, location.search);
  const text = design === NO_DESIGN ? writeDesign(EMPTY_LEVEL) : design;
  const level = readDraft(text);
  if (typeof level === 'string') throw new Error(level);
  const isRemix = new URLSearchParams(location.search).has('remixOf');
  const drafts = isRemix ? [] : await listDrafts().catch(() => []);
  const draft = drafts.find((each) => each.design.game === game.id && each.design.text === text);
  const last = lastEdited.editing;
  const { draft: lastDraft, hasFailed } = last
    ? store.get(last.step.writer.standingAtom)
    : { draft, hasFailed: false };
  // Whoever has signed in since does not go on in another's draft.
  const isOwn = !lastDraft || hasFailed || drafts.some(({ id }) => id === lastDraft.id);
  if (!isRemix && last?.step.text === text && isOwn) return last;
  store.set(handAtom, handFor(text));
  return (lastEdited.editing = new Editing(
    draft ?? { game: game.id, text, name: level.name.trim() || EMPTY_LEVEL.name },
  ));
}

export function EditorPage(): ReactElement {
  const { game } = useView();
  const { data: editing, error } = useQuery({
    queryKey: ['editing', useId()],
    queryFn: () => openAddress(game),
  });
  if (error) {
    const fresh = (
      <Link href={`/build/${game.id}?edit`} className="button">
        Build a level
      </Link>
    );
    return (
      <DeadEnd title="This level does not open" actions={fresh}>
        {error.message}
      </DeadEnd>
    );
  }
  if (!editing) return <Loading />;
  return (
    <>
      <SiteBar />
      <LevelEditor editing={editing} />
    </>
  );
}
