import { joinFields } from '@/game/engine/match';
import { type FieldRecording, FORMAT } from '@/game/engine/recording';
import { toRanking, writeTwoPlayerFormat } from '@/game/engine/two-player-formats';
import { findGame } from '@/game/registry';
import { otherSide, type Side, SIDES } from '@/lib/formats/races';
import { DELETED_PLAYER, summarise } from '@/lib/formats/runs';
import { wasDeleted } from '../accounts/accounts';
import { check } from '../checks/queue';
import type { LiveRaceJob } from '../checks/live-race';
import { addRun } from '../runs/store';
import { shutdown } from '../shutdown';
import { publish } from './bus';
import { isRacing, type Room } from './room';
import { decide, type Findings, type Round } from './round';
import { changeRoom, clearIdleRooms, quietRaces, readLog, readRoom, type Stored } from './store';

/** Replays a seat's stored log in the worker, which is sent only what it lacks. */
async function replayRacer(code: string, room: Room, round: Round, side: Side): Promise<Findings> {
  const { game, rulesVersion, config } = room;
  const { throughTick, ticks } = round.lanes[side];
  const key = { code, round: round.number, side };
  const racer = {
    key: JSON.stringify([key, round.seed]),
    game,
    rulesVersion,
    config,
    seed: round.seed,
    throughTick,
  };
  let fromTick = ticks;
  for (;;) {
    const job: LiveRaceJob = { ...racer, fromTick, commands: await readLog(key, fromTick, throughTick) };
    const answer = await check('liveRace', JSON.stringify(job), { id: code });
    if (!('lacksFrom' in answer)) return answer;
    fromTick = answer.lacksFrom;
  }
}

/** Puts a decided round in the history of each player who has an account. */
async function keepRound(code: string, room: Room, round: Round): Promise<void> {
  const { game: id, rulesVersion, config } = room;
  const { lanes, seed, result } = round;
  const game = findGame(id);
  if (!game || !result || !lanes.some(({ accountId }) => accountId)) return;
  const record = async (side: Side): Promise<FieldRecording> => {
    const { ticks, score, throughTick } = lanes[side];
    const log = await readLog({ code, round: round.number, side }, 0, throughTick);
    const commands = log.filter(([tick]) => tick < ticks);
    return { format: FORMAT, game: id, rulesVersion, config, seed, ticks, score, commands };
  };
  const fields = [await record(0), await record(1)] as const;
  for (const side of SIDES) {
    const { accountId } = lanes[side];
    const own = joinFields(fields, toRanking(result), side);
    const { name, accountId: rivalId } = lanes[otherSide(side)];
    const rival = rivalId && (await wasDeleted(rivalId)) ? DELETED_PLAYER : name;
    const summary = { ...summarise(game, own, Date.now(), rival), ranked: false };
    // A full or deleted account must not hold up the result.
    if (accountId)
      await addRun(accountId, {
        summary,
        recording: JSON.stringify(writeTwoPlayerFormat(own)),
        rivalId,
      }).catch(console.error);
  }
}

/** Changes a room, keeps the round if that decided it, and tells its listeners unless `referee` is about to. */
export async function actOnRoom<Result>(
  code: string,
  change: Parameters<typeof changeRoom<Result>>[1],
  { isRefereeNext = false }: { isRefereeNext?: boolean } = {},
): Promise<Stored & { result: Result }> {
  let wasRacing = false;
  const stored = await changeRoom(code, (room, now, db) => {
    wasRacing = isRacing(room);
    return change(room, now, db);
  });
  const { room } = stored;
  if (wasRacing && room.round?.result) await keepRound(code, room, room.round);
  if (!isRefereeNext || !isRacing(room)) await publish(code);
  return stored;
}

/** Replays whatever has come in since it last did, and decides the round if it can be. */
export async function referee(code: string, { room, version }: Stored): Promise<Stored> {
  if (!isRacing(room)) return { room, version };
  const { round } = room;
  const findings = await Promise.all(
    SIDES.map((side) => {
      const { isOver, ticks, throughTick } = round.lanes[side];
      return isOver || ticks === throughTick ? undefined : replayRacer(code, room, round, side);
    }),
  );
  return actOnRoom(
    code,
    ({ round: current }, now) => current?.number === round.number && decide(current, findings, now),
  );
}

const WATCH_MS = 1000;
const CLEAR_MS = 60_000;

/** Looks after races whose players have gone quiet, and clears idle rooms. Every instance does. */
export function watchRooms(): void {
  let clearedAt = 0;
  const look = async (): Promise<void> => {
    const now = Date.now();
    await Promise.allSettled(
      (await quietRaces(now - WATCH_MS / 2)).map(async (code) => referee(code, await readRoom(code))),
    );
    if (now - clearedAt < CLEAR_MS) return;
    await clearIdleRooms(now);
    clearedAt = now;
  };
  const again = (): void => {
    // A failure is ignored here: if the database is down, requests log that.
    if (!shutdown.begun.signal.aborted) setTimeout(() => look().then(again, again), WATCH_MS).unref();
  };
  again();
}
