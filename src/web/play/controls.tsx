import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Advice } from '../api/types.js';
import { pegInHand, toggled, toggleHold } from '../board/draft.js';
import { type Editor, editorKeys, isColor } from '../board/editor.js';
import { Palette, type RulingOut } from '../board/palette.js';
import { describeAim, describeColor, describeHole, spell } from '../board/words.js';
import type { Update } from '../state/saved.js';
import { useKeys } from '../state/use-keys.js';
import { announce, useAnnouncement } from '../ui/announcer.js';
import { Button } from '../ui/button.js';
import { Notice } from '../ui/notice.js';
import { Counters } from './counters.js';
import { copyEarlierRow, submit, type Table } from './table.js';

const HOW_TO_RULE_OUT = 'Pick the colours to cross out, then press Rule out again.';

interface ControlsProps {
  table: Table;
  update: Update<Table>;
  editor: Editor;
}

export function Controls({ table, update, editor }: ControlsProps): VNode {
  const [isRulingOut, setRulingOut] = useState(false);
  const rulingOut: RulingOut = {
    colors: table.ruledOut,
    active: isRulingOut,
    toggle(symbol) {
      announce(`${describeColor(symbol)} ${table.ruledOut.includes(symbol) ? 'is back in' : 'is ruled out'}`);
      update((table) => ({ ...table, ruledOut: toggled(table.ruledOut, symbol) }));
    },
  };
  const switchRulingOut = (): void => setRulingOut(!isRulingOut);
  const inHand = pegInHand(table.draft);
  const hold = (): void => {
    if (inHand >= 0) announce(describeHole(toggleHold(table.draft), inHand));
    editor.edit(toggleHold);
  };
  const check = (): void => {
    setRulingOut(false);
    update(submit);
  };

  useKeys((key) => {
    if (isRulingOut && isColor(table.rules, key)) return () => rulingOut.toggle(key);
    if (isRulingOut && key === 'Escape') return switchRulingOut;
    return (
      { Enter: check, H: hold, X: switchRulingOut, C: () => update(copyEarlierRow) }[key] ??
      editorKeys(editor)(key)
    );
  });

  const message = isRulingOut ? HOW_TO_RULE_OUT : (table.note ?? (table.hint && describeHint(table.hint)));
  useAnnouncement(message);

  return (
    <>
      {message && <Notice>{message}</Notice>}
      <Counters table={table} />
      <Palette editor={editor} rulingOut={rulingOut} submit={{ name: 'Check', onPress: check }}>
        <Button look="tool" icon="ban" pressed={isRulingOut} onPress={switchRulingOut}>
          Rule out
        </Button>
        <Button
          look="tool"
          icon="lock"
          disabled={inHand < 0}
          pressed={table.draft.held.includes(inHand)}
          onPress={hold}
        >
          Hold
        </Button>
      </Palette>
    </>
  );
}

function describeHint(hint: Advice): string {
  return `Try ${spell(hint.guess)}. ${describeAim(hint)}`;
}
