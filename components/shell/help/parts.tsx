import type { ReactElement, ReactNode } from 'react';

/** A card of a help page. */
export function Topic({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <section className="card grid grid-cols-1 content-start gap-3 p-5 text-sm leading-relaxed max-sm:p-3">
      <h2 className="text-xl">{title}</h2>
      {children}
    </section>
  );
}

/** Pictures in a row, each with a name and a few facts. */
export function Gallery({
  items,
}: {
  items: { name: string; picture: ReactNode; facts: string[] }[];
}): ReactElement {
  return (
    <ul
      className={`grid grid-cols-2 gap-1.5 ${items.length > 5 ? 'sm:grid-cols-4' : 'sm:auto-cols-fr sm:grid-flow-col sm:grid-cols-none'}`}
    >
      {items.map(({ name, picture, facts }) => (
        <li
          key={name}
          className="grid content-start justify-items-center gap-0.5 rounded-xl bg-night/60 p-2 text-center"
        >
          {picture}
          <b className="font-display text-base">{name}</b>
          {facts.map((fact) => (
            <span key={fact} className="text-xs text-dim">
              {fact}
            </span>
          ))}
        </li>
      ))}
    </ul>
  );
}
