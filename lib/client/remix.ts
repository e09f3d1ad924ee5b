// The published level that this tab last began to remix.
const KEY = 'kuvid remix';

interface Remix {
  game: string;
  code: string;
  /** In a game with an editor: the level's draft text. */
  text?: string;
}

export function noteRemix(remix: Remix): void {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(remix));
  } catch {
    // With storage blocked, a remix goes without its credit.
  }
}

/** Its code, if it is of this game and, where a text is given, has that text. */
export function remixOf(game: string, text?: string): string | undefined {
  try {
    const remix = JSON.parse(sessionStorage.getItem(KEY) ?? '{}') as Partial<Remix>;
    return remix.game === game && (text === undefined || remix.text === text) ? remix.code : undefined;
  } catch {
    return undefined;
  }
}
