import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from './button.js';
import { CopyBox } from './copy-box.js';
import { onDemand } from './on-demand.js';

const QrCode = onDemand(async () => (await import('./qr-code.js')).QrCode);

/** A link to pass on: by copying it, or to a camera. */
export function LinkBox({
  label,
  link,
  withCode = false,
}: {
  label: string;
  link: string;
  withCode?: boolean;
}): VNode {
  const [hasCode, setCode] = useState(withCode);
  return (
    <>
      <CopyBox label={label} text={link}>
        <Button icon="qr" pressed={hasCode} onPress={() => setCode(!hasCode)}>
          QR code
        </Button>
      </CopyBox>
      {hasCode && <QrCode label={`${label}, as a QR code`} text={link} />}
    </>
  );
}
