"""Running sound changes backwards.

Each rule becomes a relation between strings that holds wherever the rule might give one from the
other. The word is taken back through these as an automaton, which so accepts every ancestor and
perhaps more. What it accepts is then run forwards through the real rules. Where a rule cannot
be undone, or leaves too many words to try, `guided` looks for ancestors by running words forwards.
"""
