import type { VNode } from 'preact';
import { counted } from '../../../core/words.js';
import { setSecret } from '../../data/match-moves.js';
import { linkTo } from '../../data/navigation.js';
import { OwnSecret, SecretEntry } from '../../game/board/secret-entry.js';
import { spellOutBoard } from '../../game/boards.js';
import {
  describeEnding,
  describeRound,
  HOW_POINTS_WORK,
  headlineOf,
  mentionOpponent,
  nameOpponent,
} from '../../game/match/words.js';
import { countGuesses } from '../../game/words.js';
import { Button } from '../../ui/button.js';
import { LinkBox } from '../../ui/copy-box.js';
import { Card, Page } from '../../ui/page.js';
import type { MatchProps } from './round-view.js';

/** A match with no game on the table: a friend or a secret is awaited, or it ended before any was set. */
export function BetweenRounds({ match, news, scoresheet, onForfeit, onRematch }: MatchProps): VNode {
  const { invite, opponent, status, next, rounds, maxGuesses } = match;
  const { round, yourSecret } = match.boards[match.boards.length - 1];
  const intro = opponent
    ? describeRound(round, match)
    : `${counted(rounds, 'round')} · ${spellOutBoard(match)}`;
  if (next === 'nothing') {
    return (
      <Page title={headlineOf(match)} intro={intro} narrow>
        <p>
          {status === 'cancelled'
            ? 'Nobody had joined, and the link no longer works.'
            : describeEnding(match)}
        </p>
        {news}
        <Button look="primary" onPress={onRematch}>
          {opponent ? 'Rematch' : 'Invite again'}
        </Button>
      </Page>
    );
  }
  return (
    <Page title={headlineOf(match)} intro={`${intro}, ${countGuesses(maxGuesses)}`} narrow>
      {invite && (
        <Card title="Send them this link">
          <p class="faint">
            The first to join takes the other seat. You can leave, and find the match under Versus.
          </p>
          <LinkBox label="Invitation link" link={linkTo({ screen: 'join', id: invite })} />
        </Card>
      )}
      <section key="secret" class="card stack">
        {yourSecret ? (
          <>
            <h2>Your secret is set</h2>
            {!opponent?.computer && (
              <p class="faint">The round begins when {mentionOpponent(match)} has set one too.</p>
            )}
            <OwnSecret secret={yourSecret} />
          </>
        ) : (
          <>
            <h2>Set a secret for {mentionOpponent(match)}</h2>
            {round === 1 && (
              <p class="faint">
                {opponent && !opponent.computer && `${nameOpponent(match)} is in the match. `}
                {HOW_POINTS_WORK}
              </p>
            )}
            <SecretEntry
              board={match}
              action="Set the secret"
              onEnter={(secret) => setSecret(match, secret)}
            />
          </>
        )}
        {news}
      </section>
      {scoresheet}
      <Button look="danger" onPress={onForfeit}>
        {opponent ? 'Forfeit the match' : 'Call off the match'}
      </Button>
    </Page>
  );
}
