import { isMenuAction } from '@/lib/client/input/actions';
import type { RoomTerms } from '@/lib/formats/rooms';
import { withRaceControls } from '../race/race-controls';
import type { GameView } from '../view';

/** The view with a room's controls. Nothing there can be paused, saved or reset, so the pause key only opens the menu. */
export function withRoomControls(view: GameView, { isTable }: RoomTerms, seat: number = 0): GameView {
  const { table } = view;
  const own: GameView =
    isTable && table
      ? {
          ...view,
          KeyTable: undefined,
          ...table,
          ...table.hearFrom?.(seat),
          createControls: (input) => table.createControls(input, seat),
        }
      : withRaceControls(view, false);
  const actions = own.actions.flatMap((action) => {
    if (action.id === 'pause') return [{ ...action, label: 'Menu' }];
    return isMenuAction(action) || action.id === 'reset' ? [] : [action];
  });
  return { ...own, actions };
}
