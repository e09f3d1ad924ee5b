/** A screen reader needs about this long for a line. Of the lines that come meanwhile, it hears the last. */
const GAP_MS = 1500;

export const ANNOUNCER_ID = 'announcer';

let waiting: string | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;

function speak(): void {
  const region = document.getElementById(ANNOUNCER_ID);
  // A line that has been heard is taken away, so that no one comes upon it later.
  if (region) region.textContent = waiting ?? '';
  timer = waiting ? setTimeout(speak, GAP_MS) : undefined;
  waiting = undefined;
}

/** Writes to the screen readers' live region directly, so that it costs no React render. */
export function announce(line: string | undefined): void {
  waiting = line ?? waiting;
  if (line && !timer) speak();
}

/** Drops what has yet to be said, since it is of a moment that has passed. */
export function hush(): void {
  clearTimeout(timer);
  waiting = undefined;
  speak();
}
