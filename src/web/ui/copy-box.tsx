import './copy-box.css';
import type { ComponentChildren, VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { announce } from './announcer.js';
import { Button } from './button.js';

interface CopyBoxProps {
  label: string;
  text: string;
  /** Goes beside the button. */
  children?: ComponentChildren;
}

/** Text to pass on, in view so that it is plain what it tells. */
export function CopyBox({ label, text, children }: CopyBoxProps): VNode {
  const field = useRef<HTMLTextAreaElement>(null);
  const [outcome, setOutcome] = useState<string>();

  const copy = async (): Promise<void> => {
    field.current?.select();
    const outcome = (await copySelected(text)) ? 'Copied' : 'Selected: copy it by hand';
    setOutcome(outcome);
    announce(outcome);
  };

  return (
    <div class="copy-box stack">
      <textarea ref={field} aria-label={label} rows={text.split('\n').length + 1} value={text} readOnly />
      <div class="cluster">
        <Button look="primary" icon={outcome ? 'check' : 'copy'} onPress={copy}>
          {outcome ?? 'Copy'}
        </Button>
        {children}
      </div>
    </div>
  );
}

async function copySelected(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Over plain HTTP there is no `navigator.clipboard`.
    return document.execCommand('copy');
  }
}
