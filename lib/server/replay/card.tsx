import { readFileSync } from 'node:fs';
import { ImageResponse } from 'next/og.js';
import { CARD_SIZE } from '@/lib/formats/challenges';

/** `backdrop` is the path of a JPEG. */
export type Card = Record<'backdrop' | 'name' | 'score' | 'title', string>;

/** The picture that chat apps show for a challenge's link, as a PNG. */
export function drawCard(json: string): Promise<ArrayBuffer> {
  const { backdrop, name, score, title } = JSON.parse(json) as Card;
  // For any other letter, the library would ask a third party for a font. The link's title has the name in full.
  const shownName = /^[ -~\u00c0-\u00ff]+$/.test(name) ? name : 'A friend';
  const picture = {
    backgroundImage: `url(data:image/jpeg;base64,${readFileSync(backdrop, 'base64')})`,
    backgroundSize: `${CARD_SIZE.width}px ${CARD_SIZE.height}px`,
  };
  const band = { width: '100%', padding: '14px 28px', background: '#070818e6', color: '#eef1ff' };
  return new ImageResponse(
    <div style={{ ...picture, display: 'flex', width: '100%', height: '100%', alignItems: 'flex-end' }}>
      <div style={{ ...band, display: 'flex', flexDirection: 'column', fontSize: 26 }}>
        <div>{`${shownName} scored`}</div>
        <div style={{ display: 'flex', alignItems: 'baseline', justifyContent: 'space-between' }}>
          <div style={{ fontSize: 64, color: '#4df0d2' }}>{score.replace('−', '-')}</div>
          <div>{`Beat it in ${title}`}</div>
        </div>
      </div>
    </div>,
    CARD_SIZE,
  ).arrayBuffer();
}
