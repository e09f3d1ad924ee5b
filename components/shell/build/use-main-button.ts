import { useQuery } from '@tanstack/react-query';
import { dequal } from 'dequal/lite';
import { useState } from 'react';
import type { StoredSave } from '@/lib/client/storage/schema';
import { checkQuery, readQuery, toQuery } from '@/lib/formats/config-link';
import { setupOfSave } from '@/lib/formats/setup';
import { STORED } from '../Queries';
import { saveToContinue } from '../saves/continue-link';
import { useView } from '../view';

export interface Start {
  latest?: StoredSave | null;
  main: 'play' | 'continue';
}

/** A link's own game comes first, unless the save to continue is of that very game. Then that save. */
export function useMainButton(): Start {
  const { game } = useView();
  const [linked] = useState(() => toQuery(game, checkQuery(game, readQuery(game, location.search))));
  const latest = useQuery({
    queryKey: [STORED, 'continue', game.id],
    queryFn: () => saveToContinue(game),
  }).data;
  const isLink = Object.keys(linked).length > 0;
  if (latest && (!isLink || dequal(linked, toQuery(game, setupOfSave(game, latest.outline)))))
    return { latest, main: 'continue' };
  return { latest, main: 'play' };
}
