import type { VNode } from 'preact';
import { type Board, countCodes } from '../../../core/board.js';
import { MAX_TURNS } from '../../../core/history.js';
import { parseRules, type Rules } from '../../../core/rules.js';
import { counted } from '../../../core/words.js';
import { usualRules } from '../../data/rules.js';
import { NumberSelect, Switch } from '../../ui/fields.js';
import { BoardPicker, RepeatsInGuesses } from './board-picker.js';

interface RulesFieldsProps {
  rules: Rules;
  onChange(rules: Rules): void;
  /** For the daily game, whose other rules are the same for everyone. They are kept, for a change of mind. */
  isBoardOnly?: boolean;
}

/** The one form for rules: of a new game, a match or a challenge. */
export function RulesFields({ rules, onChange, isBoardOnly }: RulesFieldsProps): VNode {
  const change = (fields: Partial<Rules>): void => onChange(parseRules({ ...rules, ...fields }));
  const changeBoard = (board: Board): void => {
    // The number of guesses follows the board, unless the player has chosen another.
    const { maxGuesses } = rules.maxGuesses === usualRules(rules).maxGuesses ? usualRules(board) : rules;
    change({ ...board, repeatsInGuesses: board.repeatsInGuesses, maxGuesses });
  };
  return (
    <>
      <BoardPicker board={rules} onChange={changeBoard} />
      {!isBoardOnly && (
        <div class="switches">
          <RepeatsInGuesses board={rules} onChange={changeBoard} />
          <Switch
            label="Hard mode"
            detail="Each guess must fit all the marks so far"
            value={rules.consistentOnly ?? false}
            onChange={(consistentOnly) => change({ consistentOnly })}
          />
          <Switch
            label="Hints"
            detail="And the count of codes that still fit"
            value={rules.hints ?? true}
            onChange={(hints) => change({ hints })}
          />
          <div class="cluster spread">
            <NumberSelect
              label="Guesses"
              least={1}
              most={MAX_TURNS}
              value={rules.maxGuesses}
              onChange={(maxGuesses) => change({ maxGuesses })}
            />
            <span class="faint">{counted(countCodes(rules), 'code')}</span>
          </div>
        </div>
      )}
    </>
  );
}
