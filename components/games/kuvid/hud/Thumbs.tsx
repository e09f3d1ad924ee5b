import { ChevronLeft, ChevronRight, Crosshair, RotateCcw, RotateCw } from 'lucide-react';
import type { ReactElement } from 'react';
import { HudButton } from '@/components/shell/hud/HudButton';

export function MoveButtons(): ReactElement {
  return (
    <div className="hud-thumbs grid-cols-2">
      <HudButton action="left" label="Move left">
        <ChevronLeft className="size-9" />
      </HudButton>
      <HudButton action="right" label="Move right">
        <ChevronRight className="size-9" />
      </HudButton>
    </div>
  );
}

export function GunButtons(): ReactElement {
  return (
    <div className="hud-thumbs grid-cols-[1fr_1.25fr_1fr]">
      <HudButton action="aim-left" label="Aim left">
        <RotateCcw />
      </HudButton>
      <HudButton action="fire" label="Fire" className="border-transparent! bg-accent! text-night">
        <Crosshair className="size-8" />
      </HudButton>
      <HudButton action="aim-right" label="Aim right">
        <RotateCw />
      </HudButton>
    </div>
  );
}
