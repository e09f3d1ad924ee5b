import { Images, ListPlus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { isCupOver } from '@/lib/formats/cup';
import { MAX_CUP_ROUNDS } from '@/lib/formats/rooms';
import { ViewProvider } from '../GameGate';
import type { Listing } from '../home/GamePictures';
import { useGameView } from '../use-game-view';
import { CupRounds } from './CupRounds';
import { GamePicker, Rules } from './GameChoice';
import { LevelPicker } from './LevelPicker';
import { useRoom } from './use-room';

/** What is played next, which the host chooses. */
export function NextRound({ listings }: { listings: Listing[] }): ReactElement {
  const { room, isHost, showsTools, send } = useRoom();
  const cup = room.cup && !isCupOver(room.cup) ? room.cup : undefined;
  const canChoose = isHost && !cup?.hasBegun;
  const terms = (!canChoose && cup?.rounds[cup.played]) || room.terms;
  const { view, error } = useGameView(terms.game);
  const [picksLevel, setPicksLevel] = useState(false);
  if (error) throw error;
  return (
    <section className="card grid grid-cols-1 gap-2 p-4 compact:p-3">
      {cup && <CupRounds cup={cup} />}
      <h2 className="text-lg">
        {cup && canChoose ? 'Another round' : room.round ? 'Next round' : 'First round'}
      </h2>
      {canChoose && <GamePicker listings={listings} />}
      {canChoose && (showsTools || cup) && (
        <div className="flex flex-wrap gap-1.5 *:flex-1 *:whitespace-nowrap">
          <button className="button" onClick={() => setPicksLevel(true)}>
            <Images /> From the gallery
          </button>
          <button
            className="button"
            disabled={cup?.rounds.length === MAX_CUP_ROUNDS}
            onClick={({ detail }) => detail < 2 && send({ type: 'add-to-cup' })}
          >
            <ListPlus /> {cup ? 'Add to the cup' : 'Add to a cup'}
          </button>
        </div>
      )}
      {view && (
        <ViewProvider key={view.game.id} view={view}>
          <Rules terms={terms} canChange={canChoose} />
        </ViewProvider>
      )}
      {picksLevel && <LevelPicker onClose={() => setPicksLevel(false)} />}
    </section>
  );
}
