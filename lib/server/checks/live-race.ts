import { LRUCache } from 'lru-cache';
import type { AnyConfig } from '@/game/engine/definition';
import { type Playthrough, startPlaythrough } from '@/game/engine/playthrough';
import { progressOf } from '@/game/engine/match';
import { replayTo } from '@/game/engine/replay';
import { findGame } from '@/game/registry';
import type { Log } from '@/game/engine/recording';
import type { Findings } from '../races/round';

export interface LiveRaceJob {
  key: string;
  game: string;
  rulesVersion: number;
  config: AnyConfig;
  seed: number;
  fromTick: number;
  throughTick: number;
  commands: Log;
}

/** Any can be made again from the database. */
const playthroughs = new LRUCache<string, Playthrough>({ max: 1000 });

/** Takes one seat of a live race further, or says from which tick it needs the log. */
export function liveRace(input: string): Findings | { lacksFrom: number } {
  const {
    key,
    game: id,
    rulesVersion,
    config,
    seed,
    fromTick,
    throughTick,
    commands,
  } = JSON.parse(input) as LiveRaceJob;
  const game = findGame(id);
  if (!game?.race) throw new Error(`No race can be run in ${id}.`);
  const playthrough = playthroughs.get(key) ?? startPlaythrough(game, config, seed, rulesVersion);
  if (playthrough.ticks < fromTick) return { lacksFrom: playthrough.ticks };
  playthroughs.set(key, playthrough);

  // The database has the log, so only the state is kept here.
  playthrough.commands.length = 0;
  replayTo(
    playthrough,
    commands.filter(([tick]) => tick >= playthrough.ticks),
    throughTick,
  );
  return { ...progressOf(playthrough), sent: [...game.race.sentBy(playthrough.state)] };
}
