import type { ReactElement } from 'react';
import { type Sheet, type SpriteArt, SPRITE_BOX } from './sprite-art';

/** Puts a game's art in the page, once, for icons, the SVG stage and the WebGL atlas to use. */
export function ArtSheet({ sheet }: { sheet: Sheet }): ReactElement {
  // Gradients do not paint from an element with display: none.
  return (
    <svg aria-hidden className="absolute size-0">
      <defs id={sheet.id}>
        {sheet.paints}
        {sheet.sprites.map(({ id, art }) => (
          <g key={id} id={id}>
            {art}
          </g>
        ))}
      </defs>
    </svg>
  );
}

export function Art({ sprite, className }: { sprite: SpriteArt; className?: string }): ReactElement {
  return (
    <svg aria-hidden viewBox={SPRITE_BOX} className={`shrink-0 ${className ?? ''}`}>
      <use href={`#${sprite.id}`} />
    </svg>
  );
}
