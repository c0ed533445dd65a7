import { MastermindError } from '../../core/error.js';
import type { Notation } from '../../core/notation.js';
import { parseCode } from '../../core/parse-code.js';
import { style, wrap } from '../style.js';
import { isRefusal, Refused, type Schemas } from './api.js';
import { obey as obeyInGame, review } from './codebreaker.js';
import type { Dialogue } from './dialogue.js';
import type { MatchClient } from './match-client.js';
import * as view from './match-view.js';
import { describeCodes, explainMistake, warn } from './wording.js';

type Match = Schemas['Match'];
type Round = Schemas['MatchBoard'];

export interface Table {
  api: MatchClient;
  dialogue: Dialogue;
  notation: Notation;
}

/** Longer than a secret takes against a friend, or on a small board. */
const NOTICEABLE_MS = 1000;

/** The person plays both roles. Gives true once the match is over, and false if they leave before that. */
export async function playMatch(table: Table, start: Match): Promise<boolean> {
  let match = start;
  await showNews(table, match);
  while (match.next !== 'nothing') {
    const seen = match;
    const event = await nextEvent(table, match);
    if (event === undefined) return false;
    match = typeof event === 'string' ? await takeLine(table, match, event) : event;
    await showNews(table, match, seen);
  }
  console.log(`\n${view.describeResult(match)}`);
  return true;
}

/** Whichever comes first: a line that is typed, a change to the match, or nothing if the person leaves. */
async function nextEvent(table: Table, match: Match): Promise<string | Match | undefined> {
  const race = new AbortController();
  const change = table.api.watch(match, race.signal);
  const end = (): void => race.abort();
  change.then(end, end);
  const line = await table.dialogue.ask(promptOf(table, match), {
    isUnseen: match.next === 'set-secret',
    isIdle: match.next === 'wait',
    until: race.signal,
  });
  const isWithdrawn = line === '' && race.signal.aborted;
  end();
  return isWithdrawn ? change : line;
}

/** The boards are part of the prompt, so that the other's moves are drawn in place, above what is being typed. */
function promptOf({ notation }: Table, match: Match): string {
  if (match.next === 'set-secret') return 'Your secret (unseen): ';
  const round = currentRound(match);
  const boards = round.yours ? `\n${view.showBoards(notation, match, round)}\n` : '';
  const turn = (round.yours?.guesses.length ?? 0) + 1;
  const question =
    match.next === 'guess'
      ? `Guess ${turn} of ${match.maxGuesses}:`
      : style.dim(view.describeWait(match, round));
  return `${boards}${question} `;
}

/** Gives the match as it stands after the line. */
async function takeLine(table: Table, match: Match, line: string): Promise<Match> {
  try {
    return await obey(table, match, line);
  } catch (error) {
    if (!(error instanceof Refused)) {
      explainMistake(error, line, view.MATCH_WORDS);
      return match;
    }
    if (isRefusal(error, 'unauthorized') || isRefusal(error, 'not-found')) throw error;
    // How it ended is about to be shown.
    if (!isRefusal(error, 'game-over')) warn(error.message);
    return table.api.read(match.id);
  }
}

async function obey(table: Table, match: Match, line: string): Promise<Match> {
  const { api, notation } = table;
  const words = line.toLowerCase().replace(/\s+/g, ' ');
  const round = currentRound(match);
  if (words === '') return match;
  if (words === 'resign match') return api.resignMatch(match.id);
  if (words === 'help' || words === '?') console.log(view.describeRules(notation, match));
  else if (round.yours?.status === 'playing') {
    await obeyInGame(table, notation, round.yours, line);
    return api.read(match.id);
  } else if (words === 'resign')
    warn('You have no game open. To give up the whole match, type resign match.');
  else if (match.next === 'set-secret') return setSecret(table, match, line);
  else warn('It is not your move. You can type resign match or quit.');
  return match;
}

async function setSecret({ api, dialogue, notation }: Table, match: Match, line: string): Promise<Match> {
  let secret: string;
  try {
    secret = parseCode(notation, line);
  } catch (error) {
    if (!(error instanceof MastermindError)) throw error;
    // The parser's own words would show a part of what was meant.
    warn(`A secret is ${describeCodes({ ...notation, repeatsInGuesses: undefined })}. Type it again.`);
    return match;
  }
  const notice = setTimeout(() => {
    if (dialogue.isLive && match.opponent?.computer) console.log(style.dim('The computer is thinking…'));
  }, NOTICEABLE_MS);
  return api.setSecret(match, secret).finally(() => clearTimeout(notice));
}

/** Tells what has happened since `seen`. Without it, that is all of the current round. */
async function showNews(table: Table, match: Match, seen?: Match): Promise<void> {
  if (seen && !seen.opponent && match.opponent) console.log(wrap(`${view.opponentOf(match)} has joined.`));
  for (const round of match.boards.slice((seen ?? match).boards.length - 1)) {
    await showRoundNews(table, match, round, seen?.boards[round.round - 1]);
  }
  if (table.dialogue.isLive) return;
  // A pipe gets no prompt to say what is awaited.
  const [now, before] = [match, seen].map(
    (it) => it?.next === 'wait' && view.describeWait(it, currentRound(it)),
  );
  if (now && now !== before) console.log(now);
}

async function showRoundNews(table: Table, match: Match, round: Round, seen?: Round): Promise<void> {
  const { dialogue, notation } = table;
  const { yours, theirs } = round;
  if (!seen) console.log(`\n${view.describeRound(match, round)}`);
  if (!yours || !theirs) return;
  if (!dialogue.isLive) for (const row of view.showNewRows(notation, match, round, seen)) console.log(row);

  const haveYouEnded = isOver(yours) && !isOver(seen?.yours);
  const haveTheyEnded = isOver(theirs) && !isOver(seen?.theirs);
  if (isOver(yours) && isOver(theirs) && (haveYouEnded || haveTheyEnded)) {
    console.log(`\n${view.showBoards(notation, match, round)}\n`);
  }
  if (haveTheyEnded) console.log(wrap(view.describeTheirEnd(match, round, theirs)));
  if (haveYouEnded) {
    console.log(view.describeYourEnd(notation, match, round, yours));
    if (yours.guesses.length > 0) await review(table, notation, yours);
  }
}

function isOver(game?: Round['theirs']): boolean {
  return (game?.status ?? 'playing') !== 'playing';
}

function currentRound({ boards }: Match): Round {
  return boards[boards.length - 1];
}
