import type { ComponentType, FunctionComponent } from 'preact';
import { useRequest } from '../state/use-request.js';
import { Button } from '../ui/button.js';
import { Progress } from '../ui/notice.js';

/** A component whose script and style are fetched when it is first drawn. */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): FunctionComponent<Props> {
  let Loaded: ComponentType<Props> | null = null;
  let fetched: Promise<ComponentType<Props> | null> | undefined;
  return function OnDemand(props) {
    // A failure is not tried again. Browsers remember it, Vite would go on without a missing style sheet,
    // and a newer release has other files: only a reload mends all three.
    const loading = useRequest(Loaded ? null : 'load', async () => {
      fetched ??= load().catch(() => null);
      Loaded = await fetched;
    });
    if (Loaded) return <Loaded {...props} />;
    if (loading.waiting) return <Progress of={loading}>Loading…</Progress>;
    return (
      <div class="notice warning" role="alert">
        <p>This part of the page could not be fetched.</p>
        <Button onPress={() => location.reload()}>Reload</Button>
      </div>
    );
  };
}
