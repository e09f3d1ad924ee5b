import type { Playthrough } from '@/game/engine/playthrough';
import type { FieldRecording } from '@/game/engine/recording';
import { replayTo, startReplay } from '@/game/engine/replay';
import { Input } from '../input/input';
import { Field } from './field';
import type { CreateControls } from './match';

/** A ghost that is far behind, as in a loaded game, catches up by this many ticks a frame. */
const MOST_TICKS = 90;

/** Another recording of the same game, which keeps pace with the player's field and never touches it. */
export class Ghost {
  readonly field: Field;

  constructor(
    readonly id: string,
    readonly name: string,
    readonly recording: FieldRecording,
    game: Playthrough['game'],
    createControls: CreateControls,
  ) {
    const log = { commands: recording.commands, throughTick: recording.ticks };
    this.field = new Field(startReplay(game, recording), createControls(new Input()), {
      kind: 'recording',
      log,
    });
  }

  /** It gives no events, so it makes no sound and no particles. */
  follow({ playthrough: { ticks }, blend }: Field): void {
    const { field } = this;
    replayTo(
      field.playthrough,
      this.recording.commands,
      Math.min(ticks, field.playthrough.ticks + MOST_TICKS),
    );
    field.blend = field.canPlay ? blend : 1;
  }
}
