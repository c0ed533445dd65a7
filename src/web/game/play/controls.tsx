import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Advice } from '../../../client/types.js';
import { percent } from '../../../core/words.js';
import { codeOf, type Draft, pegInHand, toggled, toggleHold } from '../../data/draft.js';
import { copyEarlierRow, type PlayState, submit } from '../../data/play-state.js';
import type { Update } from '../../data/store.js';
import { describeColor, spell } from '../../data/words.js';
import { announce, useAnnouncement } from '../../ui/announcer.js';
import { Button } from '../../ui/button.js';
import { Notice } from '../../ui/notice.js';
import { type Editor, editorKeys, isColor } from '../board/editor.js';
import { useKeys } from '../board/keys.js';
import { Palette, type RulingOut } from '../board/palette.js';
import { describeAim, describeHole } from '../words.js';
import { Counters } from './counters.js';

const HOW_TO_RULE_OUT = 'Pick the colours to cross out, then press Rule out again.';

interface ControlsProps {
  state: PlayState;
  update: Update<PlayState>;
  editor: Editor;
}

export function Controls({ state, update, editor }: ControlsProps): VNode {
  const [isRulingOut, setRulingOut] = useState(false);
  const rulingOut: RulingOut = {
    colors: state.ruledOut,
    active: isRulingOut,
    toggle(symbol) {
      announce(`${describeColor(symbol)} ${state.ruledOut.includes(symbol) ? 'is back in' : 'is ruled out'}`);
      update((state) => ({ ...state, ruledOut: toggled(state.ruledOut, symbol) }));
    },
  };
  const switchRulingOut = (): void => setRulingOut(!isRulingOut);
  const inHand = pegInHand(state.draft);
  const hold = (): void => {
    if (inHand >= 0) announce(describeHole(toggleHold(state.draft), inHand));
    editor.edit(toggleHold);
  };
  const check = (): void => {
    setRulingOut(false);
    update(submit);
  };

  useKeys((key) => {
    if (isRulingOut && isColor(state.rules, key)) return () => rulingOut.toggle(key);
    if (isRulingOut && key === 'Escape') return switchRulingOut;
    return (
      { Enter: check, H: hold, X: switchRulingOut, C: () => update(copyEarlierRow) }[key] ??
      editorKeys(editor)(key)
    );
  });

  const message = isRulingOut
    ? HOW_TO_RULE_OUT
    : (state.note ?? (state.hint && describeHint(state.hint, state.draft)));
  useAnnouncement(message);

  return (
    <>
      {message && <Notice>{message}</Notice>}
      <Counters state={state} />
      <Palette editor={editor} rulingOut={rulingOut} submit={{ name: 'Check', onPress: check }}>
        <Button look="tool" icon="ban" pressed={isRulingOut} onPress={switchRulingOut}>
          Rule out
        </Button>
        <Button
          look="tool"
          icon="lock"
          disabled={inHand < 0}
          pressed={state.draft.held.includes(inHand)}
          onPress={hold}
        >
          Hold
        </Button>
      </Palette>
    </>
  );
}

function describeHint(hint: Advice, draft: Draft): string {
  const chance = hint.winChance ?? 1;
  const odds = chance < 1 ? ` The chance of winning in time is ${percent(chance, 1)}.` : '';
  const offer = codeOf(draft) === hint.guess ? '' : ' Press Hint to lay it out.';
  return `Try ${spell(hint.guess)}. ${describeAim(hint)}${odds}${offer}`;
}
