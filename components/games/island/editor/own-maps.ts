import { useAtomValue } from 'jotai';
import { SHIPPED } from '@/game/island/map/shipped';
import { changeSettings, settingsAtom } from '@/lib/client/settings';
import { store } from '@/lib/client/store';

/** The texts of the maps that were made in this browser, finished or not. */
export function useOwnMaps(): string[] {
  return useAtomValue(settingsAtom).designs.island ?? [];
}

/** Puts a map first in the list, in place of an earlier state of it. A shipped map is not listed. */
export function keepOwnMap(text: string | undefined, earlier?: string): void {
  const { designs } = store.get(settingsAtom);
  const others = (designs.island ?? []).filter((each) => each !== text && each !== earlier);
  const isOwn = text !== undefined && SHIPPED.every((shipped) => shipped.text !== text);
  changeSettings({ designs: { ...designs, island: isOwn ? [text, ...others] : others } });
}
