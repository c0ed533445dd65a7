import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type Board, CLASSIC } from '../../../core/board.js';
import { MAX_TURNS } from '../../../core/history.js';
import { goTo } from '../../data/navigation.js';
import { isEnded, newMatch, savedOneDevice } from '../../data/one-device.js';
import { boardOf, rulesFor } from '../../data/rules.js';
import { useStartMatch } from '../../data/start-match.js';
import { NameField, useName } from '../../game/match/name.js';
import { BoardPicker, RepeatsInGuesses } from '../../game/rules/board-picker.js';
import { Choices } from '../../ui/choices.js';
import { FormDialog } from '../../ui/dialog.js';
import { NumberSelect } from '../../ui/fields.js';
import { Notice, Progress } from '../../ui/notice.js';

export const WAYS = [
  {
    kind: 'friend',
    icon: 'people',
    name: 'Invite a friend',
    detail: 'A live match, by link',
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

const MAX_ROUNDS = 10;

export function SetupDialog({
  way: { kind, name: title, action },
  onClose,
}: {
  way: Way;
  onClose(): void;
}): VNode {
  const [board, setBoard] = useState<Board>(CLASSIC);
  // Until a number is chosen, it follows the board.
  const [chosenGuesses, setGuesses] = useState<number>();
  const maxGuesses = chosenGuesses ?? rulesFor(board).maxGuesses;
  const [rounds, setRounds] = useState(2);
  const [strategy, setStrategy] = useState(LEVELS[1].value);
  const name = useName();
  const earlier = savedOneDevice.get();
  const [names, setNames] = useState<readonly [string, string]>(earlier?.names ?? ['', '']);
  const starting = useStartMatch();

  const start = (): void => {
    const rules = { ...rulesFor(board), maxGuesses };
    const request = { ...boardOf(board), maxGuesses, rounds };
    if (kind === 'friend') starting.run({ request, name: name.typed });
    else if (kind === 'computer') starting.run({ request: { ...request, opponent: 'computer', strategy } });
    else if (kind === 'challenge') goTo({ screen: 'secret', rules });
    else {
      savedOneDevice.update(() => newMatch(rules, rounds, names));
      goTo({ screen: 'one-device' });
    }
  };
  return (
    <FormDialog title={title} action={action} onConfirm={start} onClose={onClose}>
      <BoardPicker board={board} onChange={setBoard} />
      <RepeatsInGuesses board={board} onChange={setBoard} />
      <div class="cluster spread">
        <NumberSelect label="Guesses" least={1} most={MAX_TURNS} value={maxGuesses} onChange={setGuesses} />
        {kind !== 'challenge' && (
          <NumberSelect label="Rounds" least={1} most={MAX_ROUNDS} value={rounds} onChange={setRounds} />
        )}
      </div>
      {kind === 'friend' && <NameField {...name} />}
      {kind === 'computer' && (
        <Choices label="Level" choices={LEVELS} value={strategy} onChange={setStrategy} />
      )}
      {kind === 'one-device' && (
        <>
          <div class="name-line">
            <NameField
              label="First player"
              value={names[0]}
              onChange={(first) => setNames([first, names[1]])}
            />
            <NameField
              label="Second player"
              value={names[1]}
              onChange={(second) => setNames([names[0], second])}
            />
          </div>
          {earlier && !isEnded(earlier) && (
            <Notice>This takes the place of the unfinished match on this device.</Notice>
          )}
        </>
      )}
      <Progress of={starting.status}>Setting up the match…</Progress>
    </FormDialog>
  );
}
