// A cup: a list of rounds that are played in turn, with points of its own.
import { ApiError } from '@/lib/formats/api';
import { MAX_CUP_ROUNDS } from '@/lib/formats/rooms';
import type { Room, Round } from './room';

function refuseIfBegun({ cup }: Room): void {
  if (cup?.firstRound !== undefined)
    throw new ApiError(409, 'cup_begun', 'The cup has begun. Close it first.');
}

/** The next round's game is the cup's to set, from its first round to its last. */
export function checkMayChoose(room: Room): void {
  if (room.cup && room.cup.played < room.cup.rounds.length) refuseIfBegun(room);
}

/** Adds the game and rules that are chosen just now. */
export function addToCup(room: Room): void {
  if (room.cup?.played === room.cup?.rounds.length) room.cup = undefined;
  refuseIfBegun(room);
  const cup = (room.cup ??= { rounds: [], played: 0, players: [] });
  if (cup.rounds.length >= MAX_CUP_ROUNDS)
    throw new ApiError(409, 'too_many', `A cup has at most ${MAX_CUP_ROUNDS} rounds.`);
  cup.rounds.push(room.terms);
}

export function dropFromCup(room: Room, index: number): void {
  refuseIfBegun(room);
  room.cup?.rounds.splice(index, 1);
  if (room.cup?.rounds.length === 0) room.cup = undefined;
}

/** The rules of the round that would start now. */
export function nextTerms({ cup, terms }: Room): Room['terms'] {
  return cup?.rounds[cup.played] ?? terms;
}

/** Everyone starts a cup with no points. One that is over makes way for a single round. */
export function noteStart(room: Room, number: number): void {
  const { cup } = room;
  if (cup && cup.played === cup.rounds.length) room.cup = undefined;
  if (!cup || cup.firstRound !== undefined) return;
  cup.firstRound = number;
  for (const member of room.members) member.points = 0;
}

/** Call it once for each round that is decided. */
export function noteResult(room: Room, { entrants }: Round): void {
  const { cup } = room;
  if (cup?.firstRound === undefined) return;
  for (const { member, name, tokenHash, score, tally, points } of entrants) {
    if (member === null) continue;
    const player = cup.players.find((each) => each.member === member) ?? {
      member,
      name,
      tokenHash,
      results: cup.rounds.map(() => null),
    };
    if (!cup.players.includes(player)) cup.players.push(player);
    player.results[cup.played] = { score: tally ?? score, points };
  }
  cup.played++;
  room.terms = nextTerms(room);
}
