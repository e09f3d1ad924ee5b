import { LogOut } from 'lucide-react';
import { useRouter } from 'next/navigation';
import type { ReactElement } from 'react';
import { useRoom } from './use-room';

/** Long enough to tell the server, and not so long that a dead network traps the player. */
const FAREWELL_MS = 1500;

export function LeaveButton({ children }: { children: string }): ReactElement {
  const { connection } = useRoom();
  const router = useRouter();
  const leave = async (): Promise<void> => {
    await Promise.race([
      connection.send({ type: 'leave' }).catch(() => {}),
      new Promise((resolve) => setTimeout(resolve, FAREWELL_MS)),
    ]);
    connection.close();
    router.push('/');
  };
  return (
    <button className="button" onClick={leave}>
      <LogOut />
      {children}
    </button>
  );
}
