"""A Mastermind bot that plays the fitting code which splits the others into the most parts.

Try it: mastermind arena --bot "python3 bot.py"
"""
import sys
from functools import lru_cache
from itertools import permutations, product


def all_codes(pegs, colors, repeats):
    symbols = "1234567890AB"[:colors]
    codes = product(symbols, repeat=pegs) if repeats else permutations(symbols, pegs)
    return ["".join(code) for code in codes]


def score(secret, guess):
    blacks = sum(s == g for s, g in zip(secret, guess))
    shared = sum(min(secret.count(symbol), guess.count(symbol)) for symbol in set(guess))
    return "o" * blacks + "x" * (shared - blacks) or "-"


@lru_cache(maxsize=None)  # Many games pass through the same position: think about it once.
def think(board, history):
    """The guess to play, and the codes that fit every (guess, feedback) of the history."""
    if history:
        guess, feedback = history[-1]
        _, before = think(board, history[:-1])
        candidates = [code for code in before if score(code, guess) == feedback]
    else:
        candidates = all_codes(*board)
    # Trying only the lowest hundred keeps the first guesses quick.
    best = max(candidates[:100], key=lambda guess: len({score(code, guess) for code in candidates}))
    return best, candidates


for line in map(str.strip, sys.stdin):
    if line.startswith("new"):
        _, pegs, colors, rule = line.split()
        board, history = (int(pegs), int(colors), rule == "repeats"), ()
    elif line == "o" * len(guess):
        continue
    else:
        history += ((guess, line),)
    guess, _ = think(board, history)
    print(guess, flush=True)  # Without the flush, the guess would wait in a buffer.
