import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Code } from '../../../core/written.js';
import { Button } from '../../ui/button.js';
import { Pegs } from '../board/peg.js';

/** Covered until it is asked for: a friend may be looking at this screen, to scan its code. */
export function OwnSecret({ secret }: { secret: Code }): VNode {
  const [isShown, setShown] = useState(false);
  return (
    <div class="cluster spread">
      <Button icon="lock" onPress={() => setShown(!isShown)}>
        {isShown ? 'Hide' : 'Show my secret'}
      </Button>
      {isShown && <Pegs code={secret} />}
    </div>
  );
}
