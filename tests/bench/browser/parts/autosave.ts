// The autosaves of a long game, with nothing else on the page.
import { startReplay } from '@/game/engine/replay';
import { games } from '@/game/registry';
import { SaveKeeper } from '@/lib/client/save-keeper';

const COMMANDS_BETWEEN = 250;
let playthrough, keeper;

export async function autosave(count) {
  for (let done = 0; done < count; done++) {
    playthrough.ticks++;
    playthrough.commands.push(...playthrough.commands.slice(-COMMANDS_BETWEEN));
    await keeper.autosave();
  }
}

export function start(recording) {
  playthrough = { ...startReplay(games[recording.game], recording), commands: recording.commands };
  keeper = new SaveKeeper([playthrough], { name: 'Long' }, {}, () => {});
  return autosave(1);
}
