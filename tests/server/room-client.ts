import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { games } from '@/game/registry';
import { openSocket, RoomConnection } from '@/lib/client/rooms/connection';
import { RaceMatch } from '@/lib/client/rooms/race-match';
import { TableMatch } from '@/lib/client/rooms/table-match';
import { store } from '@/lib/client/store';
import { Visitor } from './visitor';

export async function until(isSo, seconds = 30) {
  for (const end = performance.now() + 1000 * seconds; !(await isSo()); await sleep(20))
    if (performance.now() > end) throw new Error(`It never came to ${isSo}`);
}

export async function makeRoom(site, choice = undefined) {
  const { body } = await new Visitor(site).send('POST', '/api/rooms', { choice });
  if (!body.code) throw new Error(body.error.message);
  return body.code;
}

/** Someone in a room, with the browser's own network code. */
export class Guest extends RoomConnection {
  constructor(site, code, { nickname = undefined, token = randomUUID(), headers = {}, ...more } = {}) {
    const socket = openSocket(site.url, { extraHeaders: headers });
    super({ code, token, nickname, ...more }, socket);
    this.site = site;
  }

  static async enter(...given) {
    const guest = new Guest(...given);
    await until(() => guest.fault || guest.isCaughtUp);
    return guest;
  }

  get fault() {
    return store.get(this.faultAtom);
  }

  get me() {
    return this.room.members.find(({ id }) => id === this.welcome.member);
  }

  /** Gives the code of the refusal, if there is one. */
  try(message) {
    return this.send(message).catch((error) => error.code);
  }

  /** Plays a round in real time, as a page does, until it is decided or the guest closes. */
  async play(number = 1, decide = () => []) {
    await until(() => this.room.round?.number === number);
    const { round } = this.room;
    const Kind = round.terms.isTable ? TableMatch : RaceMatch;
    this.match = new Kind(this, round, games[round.terms.game], (input) => ({ input, decide }));
    while (!this.match.isOver && !this.isClosed) {
      this.match.frame();
      this.match.pulse();
      await sleep(50);
    }
    this.match.frame();
    return this.room.round;
  }

  fetchRound(number = 1, visitor = new Visitor(this.site)) {
    const { code, token } = this.identity;
    return visitor.send('GET', `/api/rooms/${code}?round=${number}`, undefined, { 'kuvid-token': token });
  }
}

/** A room with these people in it, each a nickname or a signed-in visitor. They leave when the test ends. */
export async function gatherAt(site, { onTestFinished }, choice, ...people) {
  const code = await makeRoom(site, choice);
  const enter = async (options) => {
    const guest = await Guest.enter(site, code, options);
    onTestFinished(() => guest.close());
    return guest;
  };
  const guests = [];
  for (const each of people)
    guests.push(await enter(each.cookie ? { headers: { cookie: each.cookie } } : { nickname: each }));
  return { code, enter, guests };
}
