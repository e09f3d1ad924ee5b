import type { ReactElement } from 'react';
import type { Field } from '@/lib/client/match/field';
import { FieldPicture } from '../play/FieldPicture';

interface Props {
  field?: Field;
  name?: string;
  /** It is drawn when this changes. */
  picture: number;
  className: string;
}

export function NamedField({ field, name, picture, className }: Props): ReactElement {
  return (
    <div
      role="img"
      aria-label={`${name}’s field`}
      className={`relative min-h-0 overflow-clip rounded-lg border border-line bg-night ${className}`}
    >
      <div inert className="absolute inset-0">
        {field && <FieldPicture field={field} picture={picture} />}
      </div>
      <bdi className="absolute top-0 left-0 max-w-full truncate rounded-br-md bg-night/80 px-1 leading-snug">
        {name}
      </bdi>
    </div>
  );
}
