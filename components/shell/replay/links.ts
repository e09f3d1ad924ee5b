import { withQuery } from '@/lib/formats/config-link';

/** The id of a bot's recording is this, and then its name. */
export const SOLUTION = 'solution-';

/** `back` is where closing the replay leads. */
export function replayLink(id: string, back?: string): string {
  return withQuery(`/replay/${id}`, back ? { back } : {});
}

/** The `back` of the replay that is open, if it is a page of this site. */
export function backOfReplay(): string | undefined {
  const back = new URLSearchParams(location.search).get('back') ?? '';
  return /^\/(play|leaderboard|campaign)\b/.test(back) ? back : undefined;
}
