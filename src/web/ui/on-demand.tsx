import type { ComponentType, FunctionComponent } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Button } from './button.js';
import { Waiting, Warning } from './notice.js';

/** A component whose script and style are fetched when it is first drawn. */
export function onDemand<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): FunctionComponent<Props> {
  let Loaded: ComponentType<Props> | undefined;
  let loading: Promise<void> | undefined;
  return function OnDemand(props) {
    const [isSettled, setSettled] = useState(false);
    useLayoutEffect(() => {
      if (Loaded) return;
      // A failure is not tried again. Browsers remember it, Vite would go on without a missing style sheet,
      // and a newer release has other files: only a reload mends all three.
      loading ??= load().then((module) => {
        Loaded = module.default;
      });
      void Promise.allSettled([loading]).then(() => setSettled(true));
    }, []);
    if (Loaded) return <Loaded {...props} />;
    if (!isSettled) return <Waiting>Loading…</Waiting>;
    const reload = <Button onPress={() => location.reload()}>Reload</Button>;
    return <Warning action={reload}>This part of the page could not be fetched.</Warning>;
  };
}
