import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { parseName } from '../../../core/name.js';
import { rename } from '../../data/player.js';
import { queryClient, useAction, usePlayer } from '../../data/requests.js';
import { useAnnouncement } from '../../ui/announcer.js';
import { Button } from '../../ui/button.js';
import { TextField } from '../../ui/fields.js';
import { Progress } from '../../ui/notice.js';

interface NameFieldProps {
  label?: string;
  value: string;
  onChange(name: string): void;
}

/** The player's name, for a field. `typed` is undefined until they change it. */
export function useName(): NameFieldProps & { typed?: string } {
  const { data } = usePlayer();
  const [typed, onChange] = useState<string>();
  return { value: typed ?? data?.name ?? '', typed, onChange };
}

/** Its form cannot be sent with a name that the server would refuse. */
export function NameField({ label = 'Your name', value, onChange }: NameFieldProps): VNode {
  return (
    <TextField
      label={label}
      value={value}
      fault={faultIn(value)}
      autocomplete="nickname"
      placeholder="Optional"
      onChange={onChange}
    />
  );
}

function faultIn(name: string): string {
  try {
    if (name.trim()) parseName(name);
    return '';
  } catch (error) {
    return (error as Error).message;
  }
}

export function NameCard(): VNode {
  const name = useName();
  const [saved, setSaved] = useState<string>();
  const saving = useAction(
    (typed: string) => rename(typed).then(() => typed),
    (typed) => {
      setSaved(typed);
      void queryClient.invalidateQueries();
    },
  );
  const isSaved = saved === name.value;
  useAnnouncement(isSaved ? 'Your name is saved.' : null);
  const save = (event: Event): void => {
    event.preventDefault();
    if (name.typed !== undefined) saving.run(name.typed);
  };
  return (
    <form class="card stack" onSubmit={save}>
      <div class="field-line">
        <NameField {...name} />
        <Button icon={isSaved ? 'check' : undefined}>{isSaved ? 'Saved' : 'Save'}</Button>
      </div>
      <p class="faint">Opponents see it, and it stands beside your results in challenges.</p>
      <Progress of={saving.status}>Saving…</Progress>
    </form>
  );
}
