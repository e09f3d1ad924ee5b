// What a room's owner does with each message from a member.
import * as z from 'zod';
import { ApiError } from '@/lib/formats/api';
import type { Log } from '@/game/engine/recording';
import { pieceOf } from '@/lib/formats/logs';
import { BATCH, type Message, type SyncAnswer } from '@/lib/formats/rooms';
import { parse } from '../../json';
import type { LiveRoom } from './live-room';
import { addToCup, checkMayChoose, dropFromCup } from '../rules/cup';
import { addBot, handOver, hostOf, leave, remove, rename, reseat } from '../rules/members';
import { checkOrder, endEarly, giveUp, stampCommands, takeBatch } from '../rules/referee';
import { isPlaying, type Member, type Round } from '../rules/room';
import { startRound } from '../rules/start';
import { checkChoice, gameOf, usualTerms } from '../rules/terms';

type MessageOf<Type> = Extract<Message, { type: Type }>;

/** In one answer, for all its fields together. */
const SYNC_COMMANDS = 4000;
const stamped = z.tuple([z.int(), z.unknown()]);

function parseLog({ terms }: Round, entries: unknown[]): Log {
  const { command } = gameOf(terms);
  return entries.map((each) => parse(stamped, each)).map(([tick, data]) => [tick, parse(command, data)]);
}

function sync(live: LiveRoom, { epoch, round, fromTicks, fields, version }: MessageOf<'sync'>): SyncAnswer {
  const { view, logs } = live.stored;
  const isKnown = epoch === view.epoch && round === view.round?.number;
  const wanted = [...logs.entries()].filter(([field]) => fields?.includes(field) ?? true);
  const most = Math.ceil(SYNC_COMMANDS / wanted.length);
  const pieces = wanted.map(([field, log]) => ({
    field,
    ...pieceOf(log, isKnown ? (fromTicks[field] ?? 0) : 0, most),
  }));
  const hasMore = pieces.some(({ field, throughTick }) => throughTick < (logs[field]?.throughTick ?? 0));
  const update = { ...live.updateWith(pieces), standings: live.standings };
  return { room: version === view.version ? undefined : view, update, hasMore };
}

function play(live: LiveRoom, member: Member, message: MessageOf<'batch' | 'commands'>): void {
  const { round } = live.room;
  // What was on its way as a round ended is no fault.
  if (round?.number !== message.round || round.ranking) return;
  const index = round.entrants.findIndex((entrant) => entrant.member === member.id);
  const { isTable } = round.terms;
  const log = live.logs[isTable ? 0 : index];
  if (index < 0 || !log) throw new ApiError(403, 'no_seat', 'You are not playing in this round.');
  if (isTable !== (message.type === 'commands'))
    throw new ApiError(400, 'invalid', 'A race takes batches, and a table takes commands.');
  if (message.type === 'commands') {
    const { command, table } = gameOf(round.terms);
    const commands = message.commands.flatMap((each) => table?.asSeat(parse(command, each), index) ?? []);
    return stampCommands(round, index, log, commands);
  }
  // Most of a batch repeats the one before.
  const isKnown = (entry: unknown): boolean =>
    Array.isArray(entry) &&
    typeof entry[0] === 'number' &&
    entry[0] >= message.fromTick &&
    entry[0] < log.throughTick;
  const batch = {
    ...message,
    commands: parseLog(
      round,
      message.commands.filter((entry) => !isKnown(entry)),
    ),
  };
  checkOrder(batch);
  if (batch.throughTick - batch.fromTick > BATCH.ticks)
    throw new ApiError(413, 'too_large', `A batch spans at most ${BATCH.ticks} ticks.`);
  takeBatch(live.room, index, log, batch);
}

async function obeyHost(live: LiveRoom, host: Member, message: Message): Promise<void> {
  const { room } = live;
  if (host !== hostOf(room)) throw new ApiError(403, 'not_host', 'Only the host can do that.');
  if (message.type === 'pick' || message.type === 'choose') checkMayChoose(room);
  if (message.type === 'pick') room.terms = usualTerms(message.game);
  if (message.type === 'choose') room.terms = checkChoice(message.choice);
  if (message.type === 'add-bot') addBot(room, message.strength);
  if (message.type === 'end') endEarly(room);
  if (message.type === 'lock') room.isLocked = message.isOn;
  if (message.type === 'make-up-names') room.hasMadeUpNames = message.isOn;
  if (message.type === 'add-to-cup') addToCup(room);
  if (message.type === 'drop-from-cup') dropFromCup(room, message.index);
  if (message.type === 'close-cup') room.cup = undefined;
  if (message.type === 'remove' || message.type === 'hand-over') {
    const member = room.members.find(({ id }) => id === message.member);
    if (member && member !== host) (message.type === 'remove' ? remove : handOver)(room, member);
  }
  if (message.type === 'start' && !isPlaying(room)) {
    // The last round's result must be stored before its logs make way.
    await live.store();
    startRound(room);
    live.noteChange();
  }
}

export function takeMessage(
  live: LiveRoom,
  member: Member,
  message: Message,
): Promise<void> | SyncAnswer | void {
  if (!['sync', 'batch', 'commands'].includes(message.type)) live.noteChange();
  const { room } = live;
  switch (message.type) {
    case 'sync':
      return sync(live, message);
    case 'batch':
    case 'commands':
      return play(live, member, message);
    case 'rename':
      if (member.kind === 'account')
        throw new ApiError(403, 'signed_in', 'You play under your account’s name.');
      return rename(room, member, message.name);
    case 'watch':
      member.isWatching = message.isWatching;
      return reseat(room);
    case 'react':
      return live.announce(['reaction', { member: member.id, reaction: message.reaction }]);
    case 'give-up':
      return giveUp(room, member.id, 'left');
    case 'leave':
      return leave(room, member);
    default:
      return obeyHost(live, member, message);
  }
}
