import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { JoinPage } from '@/components/shell/room/JoinPage';

export const metadata: Metadata = { title: 'Join a room' };

export default function Join(): ReactElement {
  return <JoinPage />;
}
