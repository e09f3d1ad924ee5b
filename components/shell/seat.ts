import { useAtomValue } from 'jotai';
import { selectAtom } from 'jotai/utils';
import { createContext, useEffect, useEffectEvent, useMemo } from 'react';
import { shallowEqualObjects } from 'shallow-equal';
import type { Tagged } from '@/game/engine/definition';
import type { Playthrough } from '@/game/engine/playthrough';
import type { Seat } from '@/lib/client/seat';
import { useProvided } from './view';

export const SeatContext = createContext<Seat | null>(null);

type Flat = Record<string, string | number | boolean | null | undefined>;

export function useSeat<State = unknown, Event = Tagged>(): Seat<State, Event> {
  return useProvided(SeatContext) as Seat<State, Event>;
}

/**
 * Values from the live game, which render again only in a frame in which one of them has changed.
 * `select` must keep its identity, so declare it outside the component.
 */
export function useLive<State, Values extends Flat>(
  select: (state: State, playthrough: Playthrough<State>) => Values,
): Values {
  const { liveAtom } = useSeat<State>();
  const valuesAtom = useMemo(
    () =>
      selectAtom(liveAtom, ({ playthrough }) => select(playthrough.state, playthrough), shallowEqualObjects),
    [liveAtom, select],
  );
  return useAtomValue(valuesAtom);
}

/** Like `useLive`, for lists and nested data. The state changes in place, so they are compared as text. */
export function useSnapshot<State, Part>(select: (state: State) => Part): Part {
  const { liveAtom } = useSeat<State>();
  const textAtom = useMemo(
    () => selectAtom(liveAtom, ({ playthrough }) => JSON.stringify(select(playthrough.state))),
    [liveAtom, select],
  );
  const text = useAtomValue(textAtom);
  return useMemo(() => JSON.parse(text) as Part, [text]);
}

export function useSeatEvents<Event = Tagged>(onEvent: (event: Event) => void): void {
  const seat = useSeat<unknown, Event>();
  const hear = useEffectEvent(onEvent);
  useEffect(() => seat.listen((event) => hear(event)), [seat]);
}
