import type { VNode } from 'preact';
import type { Game } from '../api/types.js';
import { Verdict } from '../board/verdict.js';
import { goTo } from '../shell/navigation.js';
import { rulesAfter } from './rules.js';
import { describeOutcome } from './words.js';

export function Result({ game }: { game: Game }): VNode {
  return (
    <Verdict
      headline={describeOutcome(game)}
      secret={game.secret ?? ''}
      review={{ screen: 'review', id: game.id }}
      onAgain={() => goTo({ screen: 'new', rules: rulesAfter(game) })}
    >
      {game.mode === 'daily' && <p class="faint">The next daily code comes at midnight UTC.</p>}
    </Verdict>
  );
}
