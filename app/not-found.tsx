import type { ReactElement } from 'react';
import { DeadEnd } from '@/components/ui/DeadEnd';

export default function NotFound(): ReactElement {
  return <DeadEnd title="Empty sky">There is no page at this address. The link may be cut short.</DeadEnd>;
}
