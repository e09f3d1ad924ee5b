/** A screen reader needs about this long for a line. Of the lines that come meanwhile, it hears the last. */
const GAP_MS = 1500;

export const ANNOUNCER_ID = 'announcer';

let waiting: string | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;

function speak(): void {
  const region = document.getElementById(ANNOUNCER_ID);
  if (region && waiting) region.textContent = waiting;
  timer = waiting ? setTimeout(speak, GAP_MS) : undefined;
  waiting = undefined;
}

/** Writes to the screen readers' live region directly, so that it costs no React render. */
export function announce(line: string | undefined): void {
  waiting = line ?? waiting;
  if (line && !timer) speak();
}
