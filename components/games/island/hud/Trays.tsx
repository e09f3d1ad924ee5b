import { useAtomValue } from 'jotai';
import { type ReactElement, useCallback } from 'react';
import { KeyHint } from '@/components/shell/KeyHint';
import { at } from '@/game/island/at';
import { drawTicks } from '@/game/island/drawing';
import { titleOf } from '@/game/island/map/format';
import { holderOf, regionsHeld } from '@/game/island/regions';
import type { State } from '@/game/island/state';
import { townName } from '@/game/island/towns';
import { SealIcon } from '../art/marks';
import { washOf } from '../art/palette';
import { selectTowns } from '../scene/Towns';
import { useLive, useField, useSeat, useSnapshot } from '../hooks';
import { Pile } from './Pile';

const TRAY =
  'island-panel relative grid min-h-0 grid-cols-1 grid-rows-[auto_minmax(0,1fr)] pb-1 roomy:gap-1 roomy:px-2 roomy:pb-2';
const HEADING =
  'eyebrow flex h-5 items-center justify-between gap-2 px-2.5 text-[11px] whitespace-nowrap roomy:h-6 roomy:text-xs';

function selectDraw(state: State, seat: number): { tenths: number; count: number; isFull: boolean } {
  const { drawAt, hand } = at(state.players, seat);
  return {
    tenths: Math.round(10 - (10 * (drawAt - state.tick)) / drawTicks(state, seat)),
    count: 1 + regionsHeld(state, seat),
    isFull: hand.length >= state.config.handLimit,
  };
}

function NextDraw(): ReactElement {
  const seat = useSeat();
  const { tenths, count, isFull } = useLive(useCallback((state: State) => selectDraw(state, seat), [seat]));
  if (isFull) return <span className="text-warning">Full: no draw</span>;
  return (
    <span className="flex items-center gap-1.5">
      Draw {count}
      <span className="h-1.5 w-14 overflow-clip rounded-full bg-black/50">
        <span className="block h-full bg-[#e9bd62]" data-meter style={{ width: `${10 * tenths}%` }} />
      </span>
    </span>
  );
}

/** Whoever only watches a table sees no one's hand. */
export function Hand(): ReactElement {
  const { state, isWatched } = useField();
  const seat = useSeat();
  const isHidden = isWatched && (state.config.people ?? 1) > 1;
  const cards = useSnapshot(
    useCallback(({ players }: State) => (isHidden ? [] : at(players, seat).hand), [seat, isHidden]),
  );
  return (
    <section aria-label="Hand" data-action="hand" className={`${TRAY} [grid-area:hand]`}>
      <div className={HEADING}>
        <span className="flex items-center gap-1.5">
          {isHidden ? 'Hands are hidden' : 'Your hand'}{' '}
          {!isWatched && <KeyHint action="hand" className="compact:hidden" />}
        </span>
        {!isHidden && <NextDraw />}
      </div>
      <Pile town={null} cards={cards} slots={state.config.handLimit} />
    </section>
  );
}

function selectRegions(
  state: State,
  seat: number,
): { name: string; holder: number | null; held: number; size: number }[] {
  return state.map.regions.map((name, region) => {
    const towns = state.towns.filter(({ id }) => at(state.map.towns, id).region === region);
    const held = towns.filter(({ owner }) => owner === seat).length;
    return { name: titleOf(name), holder: holderOf(state, region), held, size: towns.length };
  });
}

function Regions(): ReactElement {
  const seat = useSeat();
  const regions = useSnapshot(useCallback((state: State) => selectRegions(state, seat), [seat]));
  return (
    <ul className="absolute inset-x-1 top-5 bottom-0.5 flex flex-wrap content-center justify-center gap-0.5 text-[11px] font-bold text-[#33261a] roomy:top-7 roomy:gap-1.5 roomy:text-sm">
      {regions.map(({ name, holder, held, size }, region) => (
        <li
          key={name}
          className="flex max-w-[49%] items-center gap-1 rounded-md px-1.5 roomy:px-2.5 roomy:py-1"
          style={{ background: washOf(region) }}
        >
          <span className="truncate">{name}</span>
          {holder === null ? (
            <span className="font-medium">{`${held}/${size}`}</span>
          ) : (
            <>
              <SealIcon seat={holder} className="size-[1.2em]" />
              +1
            </>
          )}
        </li>
      ))}
    </ul>
  );
}

/** The open town's cards, or while there is none, how the regions stand. */
export function TownTray(): ReactElement {
  const { state } = useField();
  const { town } = useAtomValue(useField().controls.selectionAtom);
  const seat = useSeat();
  const open = useSnapshot(selectTowns).find(({ id, owner }) => id === town && owner === seat);
  const advice = open?.isBesieged
    ? 'Under attack'
    : (open?.cards.length ?? 0) > 1
      ? 'Pick an order, or a target'
      : 'None to spare';
  return (
    <section aria-label={open ? 'Open town' : 'Regions'} className={`${TRAY} [grid-area:town]`}>
      <div className={HEADING}>
        <span className={open && 'text-[#a9f0a0]'}>{open ? townName(state, open.id) : 'Regions'}</span>
        <span className="flex items-center gap-1.5">
          {open ? advice : 'Each adds a card'}
          {open && (
            <span className="flex items-center gap-1.5 compact:hidden fingers:hidden">
              · Let go <KeyHint action="cancel" />
            </span>
          )}
        </span>
      </div>
      {/* Hidden and not left out, so that the tray keeps its height. */}
      <div className={open ? '' : 'invisible'}>
        <Pile town={open?.id ?? null} cards={open?.cards ?? []} slots={state.config.townLimit} />
      </div>
      {!open && <Regions />}
    </section>
  );
}
