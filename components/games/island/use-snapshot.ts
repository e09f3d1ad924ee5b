import { useAtomValue } from 'jotai';
import { selectAtom } from 'jotai/utils';
import { useMemo } from 'react';
import { useSeat } from '@/components/shell/seat';
import type { State } from '@/game/island/state';

/**
 * A copy of part of the live state, which renders again only when it differs. The state changes in place, so
 * its lists of cards cannot be compared by identity. Declare `select` outside the component.
 */
export function useSnapshot<Part>(select: (state: State) => Part): Part {
  const { liveAtom } = useSeat<State>();
  const textAtom = useMemo(
    () => selectAtom(liveAtom, ({ playthrough }) => JSON.stringify(select(playthrough.state))),
    [liveAtom, select],
  );
  const text = useAtomValue(textAtom);
  return useMemo(() => JSON.parse(text) as Part, [text]);
}
