import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { NewRoom } from '@/components/shell/room/NewRoom';

export const metadata: Metadata = { title: 'A new room' };

export default function New(): ReactElement {
  return <NewRoom />;
}
