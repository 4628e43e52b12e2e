"""What each part of a rule costs, and each wrong sound. A rule must save more than it costs.

The figures are rough description lengths, set by trials on generated cascades and on real data.
"""

RULE = 2.5
REPEAT = 3.0
# Doubling, swapping and the like; each further sound of any other target or result; one inserted.
PAIRED = 4.0
LONGER_TARGET = 3.0
LONGER_RESULT = 7.0
INSERTION = 3.0
# Each step of phonetic distance, beyond the first, between a sound and what it becomes.
LEAP = 3.0
# Each further pair of sounds that changes in the same way, and each further unlike change.
ALIKE = 3.0
UNLIKE = 3.75

# A set of sounds: C, V or #; one sound; a class that changes often turn on; a term of any other.
BROAD = 2.0
SOUND = 3.4
COMMON = 4.0
TERM = 5.0
# Each further member of a list; one that only adds a diacritic; the edge; a stress or tone.
MEMBER = 12.0
MARKED = 1.5
OR_EDGE = 1.0
NARROW_OR_EDGE = 3.0
PROSODY = 1.5

# In an environment: C₀, an onset, and an exception on top of its slots.
STRETCH = 3.5
ONSET = 2.2
EXCEPTION = 7.0
# Each step from the target to a broad set, and to any other.
FAR = 0.75
FAR_AND_NARROW = 7.5
# Either kind of set before the target. Sounds mostly anticipate what follows, so a fit to what
# goes before is more often chance.
LEFT = 1.0
LEFT_AND_NARROW = 8.0
NEVER = 1e6

# A missing sound costs more than a surplus one, which a later rule can still drop.
MISSING = 16
SURPLUS = 8
STRESSED_SURPLUS = 16
# One sound for another: the least, then more for distance, or for rarity in these words.
NEAR = 7
SLOPE = 1.5
RARITY = 1.5
# A word that is wrong at all costs this on top of its wrong sounds.
WRONG_WORD = 4

# How much more a new rule's harm weighs than its help, since harm is hard to undo.
CAUTION = 1.4
# The same for the last, small rules; and in a second search.
LATE_CAUTION = 2.0
WARINESS = 10.0
# How prices rise with the number of words that are wrong, and at the end with their share.
CHANCE = 0.2
DOUBT = 3.5
