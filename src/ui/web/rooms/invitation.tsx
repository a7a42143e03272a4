import { useMemo } from 'preact/hooks';
import type { Invitation } from '../../shared/rooms/invitation.ts';
import { Button } from '../parts/button.tsx';
import { useLinkField } from '../parts/use-link-field.tsx';

/** In squares of the QR code. */
const MARGIN = 3;

export function InvitationView({ invitation }: { invitation: Invitation }) {
  const { code, link, qr, help, isLoopback } = invitation;
  const { field, answer, copy } = useLinkField('Link to this room', link);
  // Closing the device's own list of ways to share is no failure.
  const share = () => navigator.share({ url: link }).catch(() => undefined);
  return (
    <div class="invitation">
      {!isLoopback && <QrCode rows={qr} />}
      <p class="room-code">
        <small>Room code</small> <strong>{code}</strong>
      </p>
      {field}
      <div class="buttons">
        <Button onClick={copy}>Copy the link</Button>
        {'share' in navigator && <Button onClick={share}>Share</Button>}
      </div>
      <small role="status">{answer || help}</small>
    </div>
  );
}

function QrCode({ rows }: { rows: boolean[][] }) {
  const path = useMemo(() => {
    const square = (x: number, y: number) => `M${x + MARGIN} ${y + MARGIN}h1v1h-1z`;
    return rows.flatMap((row, y) => row.map((isDark, x) => (isDark ? square(x, y) : ''))).join('');
  }, [rows]);
  const size = rows.length + MARGIN * 2;
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label="QR code of the link">
      <path d={path} />
    </svg>
  );
}
