import type { VNode } from 'preact';
import { MAX_ADVERSARIAL_CODES } from '../../../core/modes.js';
import type { Rules } from '../../../core/rules.js';
import { counted } from '../../../core/words.js';
import { today } from '../../data/clock.js';
import { goTo } from '../../data/route.js';
import type { SoloRules } from '../../data/rules.js';
import { chooseGame, gameAt, savedGames } from '../../data/saved-games.js';
import { RulesForm } from '../../game/rules-form.js';
import { Dialog } from '../../ui/dialog.js';
import { Choices, useForm } from '../../ui/fields.js';
import { Icon } from '../../ui/icon.js';
import { Warning } from '../../ui/notice.js';
import { isOffered, KINDS, type Kind, routeTo } from './kinds.js';

const CHOICES = KINDS.map(({ kind, icon, name, detail }) => ({
  value: kind,
  name: (
    <>
      <Icon name={icon} /> {name}
    </>
  ),
  detail,
}));

export function NewGameDialog({ first, onClose }: { first: SoloRules; onClose(): void }): VNode {
  const [{ kind, rules }, field] = useForm<{ kind: Kind; rules: Rules }>({ kind: first.mode, rules: first });
  const isPossible = isOffered(kind, rules);
  const start = (): void => {
    const route = routeTo(kind, rules);
    const board = route.screen === 'new' && gameAt(route, savedGames.get(), today());
    if (board) chooseGame(board);
    goTo(route);
  };
  const limit = counted(MAX_ADVERSARIAL_CODES, 'code');
  return (
    <Dialog
      title="New game"
      action={kind === 'secret' ? 'Set the secret' : 'Start'}
      news={
        !isPossible && <Warning>The adversary plays boards of up to {limit}. Choose a smaller one.</Warning>
      }
      onConfirm={() => isPossible && start()}
      onClose={onClose}
    >
      <Choices label="Kind of game" choices={CHOICES} {...field('kind')} />
      <h3>Board</h3>
      <RulesForm {...field('rules')} isBoardOnly={kind === 'daily'} />
    </Dialog>
  );
}
