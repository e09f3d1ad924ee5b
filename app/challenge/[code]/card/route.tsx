import { readFile } from 'node:fs/promises';
import { LRUCache } from 'lru-cache';
import { ImageResponse } from 'next/og';
import type { GameDefinition } from '@/game/engine/definition';
import { findGame } from '@/game/registry';
import type { Challenge } from '@/lib/formats/challenges';
import { countAttempt } from '@/lib/server/accounts/throttle';
import { findChallenge, noSuchChallenge } from '@/lib/server/challenges/read';
import { route } from '@/lib/server/http/route';
import { CARD_SIZE } from '../card-size';

/** Drawing one takes a good part of a second, so the whole site draws only so many in ten minutes. */
const MOST_DRAWN = 200;
const drawn = new LRUCache<string, Promise<ArrayBuffer>>({ max: 40 });

async function draw(game: GameDefinition, { name, score }: Challenge): Promise<ArrayBuffer> {
  await countAttempt(['challenge cards'], MOST_DRAWN);
  const picture = await readFile(/*turbopackIgnore: true*/ `public/cards/${game.id}.jpg`, 'base64');
  // For any other letter, the library would ask a third party for a font. The link's title has the name in full.
  const shownName = /^[ -~\u00c0-\u00ff]+$/.test(name) ? name : 'A friend';
  return new ImageResponse(
    <div
      style={{
        display: 'flex',
        width: '100%',
        height: '100%',
        alignItems: 'flex-end',
        color: '#eef1ff',
        backgroundImage: `url(data:image/jpeg;base64,${picture})`,
        backgroundSize: `${CARD_SIZE.width}px ${CARD_SIZE.height}px`,
      }}
    >
      <div
        style={{
          display: 'flex',
          flexDirection: 'column',
          width: '100%',
          padding: '14px 28px',
          background: '#070818e6',
        }}
      >
        <div style={{ fontSize: 26 }}>{`${shownName} scored`}</div>
        <div style={{ display: 'flex', alignItems: 'baseline', justifyContent: 'space-between' }}>
          <div style={{ fontSize: 64, color: '#4df0d2' }}>{game.formatScore(score).replace('−', '-')}</div>
          <div style={{ fontSize: 26 }}>{`Beat it in ${game.title}`}</div>
        </div>
      </div>
    </div>,
    CARD_SIZE,
  ).arrayBuffer();
}

export const GET = route(async (_, { code }: { code: string }) => {
  const challenge = await findChallenge(code);
  const game = challenge && findGame(challenge.game);
  if (!challenge || !game) throw noSuchChallenge();
  const key = `${challenge.code} ${challenge.name}`;
  const card = drawn.get(key) ?? draw(game, challenge);
  drawn.set(key, card);
  card.catch(() => drawn.delete(key));
  return new Response(await card, {
    headers: { 'Content-Type': 'image/png', 'Cache-Control': 'public, max-age=3600' },
  });
});
