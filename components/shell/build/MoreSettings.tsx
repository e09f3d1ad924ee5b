import { ChevronDown } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { toQuery } from '@/lib/formats/config-link';
import { useView } from '../view';
import { useSetupForm } from './setup-form';
import { SeedField } from './fields';

/** The seed and, if the game has them, its lesser settings. Those are folded away, unless a link or a fault concerns one. */
export function MoreSettings(): ReactElement {
  const { game, moreSettings } = useView();
  const form = useSetupForm();
  const { errors } = form;
  const keys = ['seed', ...(moreSettings?.keys ?? [])];
  const [isOpen, setOpen] = useState(() => keys.some((key) => key in toQuery(game, form)));
  const seed = <SeedField />;
  if (!moreSettings) return seed;
  return (
    <details
      open={isOpen || keys.some((key) => key in errors)}
      className="group"
      onToggle={(event) => setOpen(event.currentTarget.open)}
    >
      <summary className="button button-quiet w-full justify-between px-0 text-ink hover:bg-transparent">
        More options
        <span className="mr-auto truncate text-xs font-normal text-dim">{moreSettings.note}</span>
        <ChevronDown className="group-open:rotate-180" />
      </summary>
      <div className="grid gap-2">
        <moreSettings.Form />
        {seed}
      </div>
    </details>
  );
}
