import { useAtomValue } from 'jotai';
import { settingsAtom } from '@/lib/client/settings';
import { useRunsAtStart } from '../use-runs';
import { useView } from '../view';

const GAMES_TO_LEARN = 3;

/** Until the tutorial has been finished or skipped, or a few games have been scored in. */
export function useIsNewcomer(): boolean {
  const { id } = useView().game;
  const { learnt } = useAtomValue(settingsAtom);
  const runs = useRunsAtStart();
  const scored = runs?.filter(({ game, score }) => game === id && score > 0).length ?? Infinity;
  return !learnt.includes(id) && scored < GAMES_TO_LEARN;
}
