import { v4 as uuid } from 'uuid';

const DEVICE = 'kuvid-device';
const LEFT_BEHIND = 'kuvid-seat-left-behind';

/**
 * A tab keeps its token across reloads, so two tabs can race each other. A tab that closes leaves its token for
 * the next one that opens the room.
 */
export function takeToken(code: string): string {
  try {
    const [leftCode, leftToken] = localStorage.getItem(LEFT_BEHIND)?.split(' ') ?? [];
    const token =
      sessionStorage.getItem(`kuvid-seat-${code}`) ?? (leftCode === code ? leftToken : undefined) ?? uuid();
    if (token === leftToken) localStorage.removeItem(LEFT_BEHIND);
    sessionStorage.setItem(`kuvid-seat-${code}`, token);
    return token;
  } catch {
    return uuid();
  }
}

/** The same in every tab and room. */
export function deviceToken(): string | undefined {
  try {
    const token = localStorage.getItem(DEVICE) ?? uuid();
    localStorage.setItem(DEVICE, token);
    return token;
  } catch {
    return undefined;
  }
}

export function leaveToken(code: string, token: string): void {
  try {
    localStorage.setItem(LEFT_BEHIND, `${code} ${token}`);
  } catch {
    // With storage blocked, a seat lasts as long as its page.
  }
}
