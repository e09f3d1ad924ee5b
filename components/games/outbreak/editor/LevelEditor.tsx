import { useAtom, useAtomValue } from 'jotai';
import { Bot, FolderOpen, Play, Users } from 'lucide-react';
import Link from 'next/link';
import { type ReactElement, useEffect, useMemo, useState } from 'react';
import { DraftBar } from '@/components/shell/drafts/DraftBar';
import { useTryKey } from '@/components/shell/drafts/use-try-key';
import { RoomButton } from '@/components/shell/room/RoomButton';
import { useView } from '@/components/shell/view';
import { CopyLink } from '@/components/ui/CopyLink';
import { MAX_DESIGN_LENGTH, readDraft, TOO_LARGE, writeDesign } from '@/game/outbreak/design';
import { type Board, draftSchema, faultOf, type Level, MOST, spotsIn } from '@/game/outbreak/level';
import { showQuery } from '@/lib/client/address';
import type { Editing, Opening } from '@/lib/client/editing';
import { notify } from '@/lib/client/notices';
import { defaultsOf, linkTo } from '@/lib/formats/config-link';
import { BoardFields, LatticeSettings } from './BoardSettings';
import { BotDialog } from './BotDialog';
import { FRESH_HAND, type Hand, handAtom } from './brushes';
import { EditorField } from './EditorField';
import type { Canvas } from './edits';
import { Group, Numbered } from './fields';
import { LevelSettings } from './LevelSettings';
import { OpenDialog } from './OpenDialog';
import { Palette } from './Palette';
import { EMPTY_BOARD } from './templates';
import { warningsOf } from './warnings';

const hasAnchor = ({ lattices }: Board): boolean => spotsIn(lattices).some(({ kind }) => kind === 'anchor');

/** An empty field starts with its anchor. */
export function handFor(text: string): Hand {
  const level = readDraft(text);
  return { ...FRESH_HAND, paint: typeof level === 'string' || level.boards.some(hasAnchor) ? 'a' : '#' };
}

/** The one thing to do or to know next. */
function adviceOn({ boards }: Level, index: number): string {
  const board = boards[index] as Board;
  const kinds = warningsOf(board).map(({ kind }) => kind);
  const faulty = boards.findIndex(faultOf);
  if (!hasAnchor(board)) return 'Place an anchor, for molecules to hang from.';
  if (kinds.includes('falls')) return 'What is ringed in red would fall at once. Join it to an anchor.';
  if (faulty === index) return 'Paint molecules that hang from the anchor.';
  if (faulty >= 0) return `Board ${faulty + 1} is not finished.`;
  if (kinds.includes('out of reach')) return 'No plain atom can reach what has a dashed ring.';
  return 'Try it. Once you have beaten it, you can publish it.';
}

function isWithinBounds(level: Level): boolean {
  const message =
    draftSchema.safeParse(level).error?.issues[0]?.message ??
    (writeDesign(level).length > MAX_DESIGN_LENGTH && TOO_LARGE);
  if (message) notify({ text: message });
  return !message;
}

export function LevelEditor({ editing }: { editing: Editing }): ReactElement {
  const { game } = useView();
  const { text } = useAtomValue(editing.stepAtom);
  const [hand, setHand] = useAtom(handAtom);
  const [dialog, setDialog] = useState<'open' | 'bot'>();
  const level = useMemo(() => readDraft(text) as Level, [text]);
  const terms = useMemo(
    () => ({ rulesVersion: game.rulesVersion, config: { ...defaultsOf(game), design: text } }),
    [game, text],
  );
  const index = Math.min(hand.board, level.boards.length - 1);
  const board = level.boards[index] as Board;
  const canvas = { board, chosen: Math.min(hand.lattice, board.lattices.length, MOST.lattices - 1) };
  const isPlayable = !level.boards.some(faultOf);
  const link = linkTo(isPlayable ? 'play' : 'build', game, terms);
  const hasKey = useTryKey(isPlayable && !dialog ? link : undefined);
  // The address holds the level too, so a reload keeps it even if storage is full.
  useEffect(() => showQuery(`?design=${text}`), [text]);

  const withBoard = (next: Board): Level => ({ ...level, boards: level.boards.with(index, next) });
  const change = (next: Level): void => void (isWithinBounds(next) && editing.change(writeDesign(next)));
  const draw = (next: Canvas): void => {
    const isFirstAnchor = hand.paint === '#' && !hasAnchor(board) && hasAnchor(next.board);
    setHand((old) => ({ ...old, lattice: next.chosen, ...(isFirstAnchor && { paint: 'a' }) }));
    change(withBoard(next.board));
  };
  const chooseBoard = (chosen: number): void => {
    const isNew = chosen === level.boards.length;
    if (isNew) change({ ...level, boards: [...level.boards, EMPTY_BOARD] });
    setHand({ ...hand, board: chosen, lattice: 0, ...(isNew && { tool: 'paint', paint: '#' }) });
  };
  const open = (opening: Opening): void => {
    const opened = 'design' in opening ? opening.design.text : opening.text;
    const read = readDraft(opened);
    if (typeof read === 'string') return notify({ tone: 'warning', text: read });
    editing.open(opening);
    setHand(handFor(opened));
    setDialog(undefined);
  };

  const tryIt = (
    <>
      <Play fill="currentColor" /> Try it{' '}
      {hasKey && <kbd className="key compact:hidden fingers:hidden">T</kbd>}
    </>
  );
  return (
    <main className="outbreak-editor">
      <h1 className="sr-only">Level editor</h1>
      <div className="flex gap-1.5 [grid-area:bar]">
        <button aria-label="Open" className="button px-0" onClick={() => setDialog('open')}>
          <FolderOpen />
        </button>
        <DraftBar editing={editing} onRename={(name) => change({ ...level, name })} />
      </div>
      <div className="outbreak-editor-field">
        <EditorField
          canvas={canvas}
          accepts={(next) => isWithinBounds(withBoard(next.board))}
          onChange={draw}
        />
      </div>
      <div className="grid content-start gap-1.5 [grid-area:tools] roomy:gap-3">
        <div className="flex items-center gap-2">
          <p role="status" className="flex-1 text-sm leading-tight text-dim compact:text-xs">
            {adviceOn(level, index)}
          </p>
          {isPlayable ? (
            <Link href={link} className="button button-primary">
              {tryIt}
            </Link>
          ) : (
            <button disabled className="button button-primary">
              {tryIt}
            </button>
          )}
        </div>
        <Palette />
        <div className="flex flex-wrap gap-1 *:grow *:px-2">
          <CopyLink path={link}>Copy link</CopyLink>
          {isPlayable && (
            <>
              <button className="button" onClick={() => setDialog('bot')}>
                <Bot /> Bot’s try
              </button>
              <RoomButton terms={terms}>
                <Users /> Race
              </RoomButton>
            </>
          )}
        </div>
      </div>
      <div className="grid content-start gap-1.5 [grid-area:settings]">
        <LatticeSettings canvas={canvas} ship={level.ship} onChange={draw} />
        <Group title="Board">
          <Numbered
            noun="Board"
            count={level.boards.length}
            chosen={index}
            most={MOST.boards}
            onChoose={chooseBoard}
            onRemove={
              level.boards.length > 1
                ? () => change({ ...level, boards: level.boards.toSpliced(index, 1) })
                : undefined
            }
          />
          <BoardFields board={board} onChange={(next) => change(withBoard(next))} />
        </Group>
        <LevelSettings level={level} onChange={change} />
        <Link href={`/build/${game.id}`} prefetch={false} className="button button-quiet">
          Set up a run instead
        </Link>
      </div>
      {dialog === 'open' && <OpenDialog onOpen={open} onClose={() => setDialog(undefined)} />}
      {dialog === 'bot' && <BotDialog terms={terms} onClose={() => setDialog(undefined)} />}
    </main>
  );
}
