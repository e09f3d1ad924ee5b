import type { AnyConfig } from '@/game/engine/definition';
import { type Playthrough, startPlaythrough } from '@/game/engine/playthrough';
import { progressOf } from '@/game/engine/race';
import { replayTo } from '@/game/engine/replay';
import { findGame } from '@/game/registry';
import type { Log } from '@/lib/formats/races';
import type { Findings } from '../races/round';

export interface LaneJob {
  key: string;
  game: string;
  rulesVersion: number;
  config: AnyConfig;
  seed: number;
  fromTick: number;
  throughTick: number;
  commands: Log;
}

const KEPT_LANES = 1000;
/** Least recently used first. Any can be made again from the database. */
const lanes = new Map<string, Playthrough>();

/** Takes one seat of a live race further, or says from which tick it needs the log. */
export function lane(input: string): Findings | { lacksFrom: number } {
  const {
    key,
    game: id,
    rulesVersion,
    config,
    seed,
    fromTick,
    throughTick,
    commands,
  } = JSON.parse(input) as LaneJob;
  const game = findGame(id);
  if (!game?.race) throw new Error(`No race can be run in ${id}.`);
  const playthrough = lanes.get(key) ?? startPlaythrough(game, config, seed, rulesVersion);
  if (playthrough.ticks < fromTick) return { lacksFrom: playthrough.ticks };
  lanes.delete(key);
  lanes.set(key, playthrough);
  for (const oldest of lanes.keys()) if (lanes.size > KEPT_LANES) lanes.delete(oldest);

  // The database has the log, so only the state is kept here.
  playthrough.commands.length = 0;
  replayTo(
    playthrough,
    commands.filter(([tick]) => tick >= playthrough.ticks),
    throughTick,
  );
  return { ...progressOf(playthrough), sent: [...game.race.sentBy(playthrough.state)] };
}
