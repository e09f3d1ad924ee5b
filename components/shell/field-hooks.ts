import { dequal } from 'dequal/lite';
import { useAtomValue } from 'jotai';
import { selectAtom } from 'jotai/utils';
import { type Context, createContext, useEffect, useEffectEvent, useMemo } from 'react';
import { shallowEqualArrays, shallowEqualObjects } from 'shallow-equal';
import { useProvided } from '@/components/ui/use-provided';
import type { Playthrough } from '@/game/engine/playthrough';
import type { Field } from '@/lib/client/match/field';

type Flat = Record<string, string | number | boolean | null | undefined>;
type Select<State, Part> = (state: State, playthrough: Playthrough<State>) => Part;

/**
 * How components read the field that they stand in. Those with a `select` render again only in a frame in which what
 * it gives has changed. It must keep its identity, so declare it outside the component.
 */
export interface FieldHooks<State, Event, Controls> {
  useField(): Field<State, Event, Controls>;
  /** Plain values. */
  useLive<Values extends Flat>(select: Select<State, Values>): Values;
  /** A copy of nested data. */
  useSnapshot<Part>(select: Select<State, Part>): Part;
  /** The state's own objects, which go on changing in place. Only one coming or going counts as a change. */
  useEntities<Entity>(select: Select<State, readonly Entity[]>): readonly Entity[];
  useEvents(onEvent: (event: Event) => void): void;
}

const copyData = <Part>(part: Part): Part => structuredClone(part);
const isSameData = <Part>(a: Part, b: Part): boolean => dequal(a, b);
const copyList = <Entity>(list: readonly Entity[]): readonly Entity[] => [...list];
const isSameList = (a: readonly unknown[], b: readonly unknown[]): boolean =>
  shallowEqualArrays(a as unknown[], b as unknown[]);

export function hooksOf<State, Event, Controls>(
  useField: () => Field<State, Event, Controls>,
): FieldHooks<State, Event, Controls> {
  /** The state changes in place, so what is compared with it later must be a copy. */
  function useSelected<Part>(
    select: Select<State, Part>,
    isSame: (a: Part, b: Part) => boolean,
    copy?: (part: Part) => Part,
  ): Part {
    const { liveAtom } = useField();
    const partAtom = useMemo(
      () =>
        selectAtom(liveAtom, ({ playthrough }, last?: Part): Part => {
          const part = select(playthrough.state, playthrough);
          return last !== undefined && isSame(last, part) ? last : (copy?.(part) ?? part);
        }),
      [liveAtom, select, isSame, copy],
    );
    return useAtomValue(partAtom) as Part;
  }

  return {
    useField,
    useLive: (select) => useSelected(select, shallowEqualObjects),
    useSnapshot: (select) => useSelected(select, isSameData, copyData),
    useEntities: (select) => useSelected(select, isSameList, copyList),
    useEvents(onEvent) {
      const field = useField();
      const listener = useEffectEvent(onEvent);
      useEffect(() => field.listen((event) => listener(event)), [field]);
    },
  };
}

/** A game's own hooks, and the context through which the shell gives them a field. */
export function createFieldHooks<State, Event, Controls>(): FieldHooks<State, Event, Controls> & {
  FieldContext: Context<Field<State, Event, Controls> | null>;
} {
  const FieldContext = createContext<Field<State, Event, Controls> | null>(null);
  return {
    FieldContext,
    ...hooksOf(function useField() {
      return useProvided(FieldContext);
    }),
  };
}
