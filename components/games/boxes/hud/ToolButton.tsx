import { Crosshair, Square, Waves } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Tool } from '../controls/DrawingBoard';

const TOOLS = {
  cursor: { name: 'Cursor', Icon: Crosshair, next: 'block' },
  block: { name: 'Block', Icon: Square, next: 'slow' },
  slow: { name: 'Slow', Icon: Waves, next: 'cursor' },
} as const;

/** Cycles through what a finger does on the field, since a touch screen has no right button. */
export function ToolButton({ tool, onPick }: { tool: Tool; onPick(tool: Tool): void }): ReactElement {
  const { name, Icon, next } = TOOLS[tool];
  return (
    <button
      data-action="tool"
      className={`hud-button hidden w-11 flex-col justify-center text-[11px] font-semibold touch:flex ${tool === 'cursor' ? '' : 'border-accent text-accent'}`}
      // A second finger makes no click, nor does a tap that follows a quick drag.
      onPointerDown={() => onPick(next)}
      onClick={(event) => event.detail === 0 && onPick(next)}
    >
      <Icon aria-hidden className="size-4.5" />
      <span className="sr-only">Tool: </span>
      {name}
    </button>
  );
}
