import { FilePlus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { DraftList } from '@/components/shell/drafts/DraftList';
import { useView } from '@/components/shell/view';
import { Dialog } from '@/components/ui/Dialog';
import { writeDesign } from '@/game/outbreak/design';
import { draftSchema, type LevelText } from '@/game/outbreak/level';
import { LEVELS } from '@/game/outbreak/levels';
import type { Opening } from '@/lib/client/editing';
import { LevelPicture, spreadWorn } from '../campaign/LevelPicture';
import { EMPTY_LEVEL, TEMPLATES } from './templates';

const TILE = 'option justify-start gap-1 p-1 text-xs';
const SHELVES = ['New', 'Campaign', 'Your drafts'] as const;

/** Something else to edit. What was open stays among the drafts. */
export function OpenDialog({
  onOpen,
  onClose,
}: {
  onOpen(opening: Opening): void;
  onClose(): void;
}): ReactElement {
  const { game } = useView();
  const [shelf, setShelf] = useState<(typeof SHELVES)[number]>('New');
  const start = (written: LevelText): void => {
    const level = draftSchema.parse(written);
    onOpen({
      game: game.id,
      name: level.name,
      text: writeDesign({ ...level, boards: level.boards.map(spreadWorn) }),
    });
  };
  return (
    <Dialog title="Open" wide onClose={onClose}>
      <div className="mb-3 grid grid-cols-3 gap-1.5">
        {SHELVES.map((each) => (
          <button key={each} className="option" aria-pressed={each === shelf} onClick={() => setShelf(each)}>
            {each}
          </button>
        ))}
      </div>
      {shelf === 'Your drafts' ? (
        <DraftList games={[game]} onOpen={onOpen} />
      ) : (
        <div className="-m-1 grid max-h-[55dvh] grid-cols-[repeat(auto-fill,minmax(6rem,1fr))] gap-1.5 overflow-y-auto p-1">
          {shelf === 'New' && (
            <button className={`${TILE} justify-center`} onClick={() => start(EMPTY_LEVEL)}>
              <FilePlus className="size-8 text-accent" /> An empty field
            </button>
          )}
          {(shelf === 'New' ? TEMPLATES : LEVELS).map((level) => (
            <button key={level.name} className={TILE} onClick={() => start(level)}>
              <LevelPicture
                level={level}
                className="aspect-square w-full rounded-lg bg-night [content-visibility:auto]"
              />{' '}
              {level.name}
            </button>
          ))}
        </div>
      )}
    </Dialog>
  );
}
