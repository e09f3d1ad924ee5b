import type { GameDefinition } from '@/game/engine/definition';
import { type Terms, toQuery, withQuery } from '@/lib/formats/config-link';

/** `back` is where closing the replay leads. */
export function replayLink(id: string, back?: string): string {
  return withQuery(`/replay/${id}`, back ? { back } : {});
}

/** The `back` of the replay that is open, if it is a page of this site. */
export function backOfReplay(): string | undefined {
  const back = new URLSearchParams(location.search).get('back') ?? '';
  return /^\/(play|leaderboard|campaign|challenge|level|profile|room)\b/.test(back) ? back : undefined;
}

/** Plays a run's game, with that replay as the ghost. */
export function ghostLink(game: GameDefinition, run: Terms, ghost: string): string {
  return withQuery(`/play/${game.id}`, { ...toQuery(game, run), ghost });
}

/** Plays on from a tick of a replay, as practice. */
export function takeOverLink(game: GameDefinition, from: string, tick: number): string {
  return withQuery(`/play/${game.id}`, { from, tick: String(tick) });
}
