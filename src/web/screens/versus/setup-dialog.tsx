import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { describeDuration } from '../../../client/time.js';
import { CLASSIC } from '../../../core/board.js';
import { DEFAULT_MOVE_SECONDS, MAX_ROUNDS } from '../../../core/match.js';
import { goTo } from '../../data/navigation.js';
import { areNamesAlike, isEnded, newMatch, savedOneDevice } from '../../data/one-device.js';
import { usualRules } from '../../data/rules.js';
import { useStartMatch } from '../../data/starting.js';
import { NameField, useName } from '../../game/match/name.js';
import { RulesForm } from '../../game/rules-form.js';
import { Choices } from '../../ui/choices.js';
import { Dialog } from '../../ui/dialog.js';
import { NumberSelect } from '../../ui/fields.js';
import { Notice, Progress } from '../../ui/notice.js';

export const WAYS = [
  {
    kind: 'friend',
    icon: 'people',
    name: 'Invite a friend',
    detail: 'Live or over days, by link',
    action: 'Get the link',
  },
  {
    kind: 'computer',
    icon: 'chip',
    name: 'Play the computer',
    detail: 'It never sees your secret',
    action: 'Start',
  },
  {
    kind: 'one-device',
    icon: 'phone',
    name: 'Share this device',
    detail: 'Take turns, and pass it over',
    action: 'Start',
  },
  {
    kind: 'challenge',
    icon: 'link',
    name: 'Make a challenge',
    detail: 'One secret, many friends',
    action: 'Set the secret',
  },
] as const;
export type Way = (typeof WAYS)[number];

const LEVELS = [
  { value: 'random-consistent' as const, name: 'Casual', detail: 'Any guess that fits' },
  { value: 'best' as const, name: 'Expert', detail: 'The best that it knows' },
];

const PACES = [
  { value: 120, name: 'Live' },
  { value: DEFAULT_MOVE_SECONDS, name: 'Slow' },
].map((pace) => ({ ...pace, detail: `${describeDuration(pace.value)} a move` }));

export function SetupDialog({
  way: { kind, name: title, action },
  onClose,
}: {
  way: Way;
  onClose(): void;
}): VNode {
  const [rules, setRules] = useState(usualRules(CLASSIC));
  const [rounds, setRounds] = useState(2);
  const [strategy, setStrategy] = useState(LEVELS[1].value);
  const [moveSeconds, setMoveSeconds] = useState(DEFAULT_MOVE_SECONDS);
  const name = useName();
  const earlier = savedOneDevice.get();
  const [names, setNames] = useState<readonly [string, string]>(earlier?.names ?? ['', '']);
  const starting = useStartMatch();

  const start = (): void => {
    const request = { ...rules, rounds };
    if (kind === 'friend') starting.run({ request: { ...request, moveSeconds }, name: name.typed });
    else if (kind === 'computer') starting.run({ request: { ...request, opponent: 'computer', strategy } });
    else if (kind === 'challenge') goTo({ screen: 'secret', rules: { ...rules, mode: 'random' } });
    else {
      savedOneDevice.update(() => newMatch(rules, rounds, names));
      goTo({ screen: 'one-device' });
    }
  };
  return (
    <Dialog
      title={title}
      action={action}
      news={
        <>
          {kind === 'one-device' && earlier && !isEnded(earlier) && (
            <Notice>This takes the place of the unfinished match on this device.</Notice>
          )}
          <Progress of={starting.status}>Setting up the match…</Progress>
        </>
      }
      onConfirm={start}
      onClose={onClose}
    >
      <RulesForm rules={rules} onChange={setRules} />
      {kind !== 'challenge' && (
        <NumberSelect label="Rounds" least={1} most={MAX_ROUNDS} value={rounds} onChange={setRounds} />
      )}
      {kind === 'friend' && (
        <Choices label="Pace" choices={PACES} value={moveSeconds} onChange={setMoveSeconds} />
      )}
      {kind === 'friend' && <NameField {...name} />}
      {kind === 'computer' && (
        <Choices label="Level" choices={LEVELS} value={strategy} onChange={setStrategy} />
      )}
      {kind === 'one-device' && (
        <div class="field-line">
          <NameField
            label="First player"
            value={names[0]}
            onChange={(first) => setNames([first, names[1]])}
          />
          <NameField
            label="Second player"
            value={names[1]}
            fault={areNamesAlike(names) ? 'Give the two players different names.' : ''}
            onChange={(second) => setNames([names[0], second])}
          />
        </div>
      )}
    </Dialog>
  );
}
