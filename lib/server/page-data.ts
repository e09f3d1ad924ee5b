// Next bundles the pages apart from the server. They get what they need of it through this one global.
import type { IncomingHttpHeaders } from 'node:http';
import type { Provider, RunSummary } from '@/lib/formats/api';
import type { Challenge } from '@/lib/formats/challenges';
import type { Level } from '@/lib/formats/levels';
import type { Refusal } from '@/lib/formats/rooms';

interface PageData {
  publicOrigin(headers: IncomingHttpHeaders): URL;
  findRun(id: string): Promise<(RunSummary & { player: string }) | undefined>;
  openChallenge(code: string): Promise<Challenge | Refusal>;
  findLevel(code: string): Promise<Level | Refusal>;
  signInOptions(): { providers: Provider[]; canSignUp: boolean };
}

export const pageData = ((globalThis as { kuvidPageData?: object }).kuvidPageData ??= {}) as PageData;
