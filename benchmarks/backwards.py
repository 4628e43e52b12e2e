"""How many words of published rule files get an ancestor within 5 s of CPU time.

Usage: python benchmarks/backwards.py [--words 6] [--seed 1]. It needs ../shared.

The parent has the sounds of the file's own words, and no templates. A search is stopped at its
first ancestor.
"""

import argparse
import time
from pathlib import Path
from random import Random
from statistics import median

from glosso import SoundChanges, segments
from glosso.analysis import ancestors

CORPUS = Path(__file__).resolve().parents[2] / "shared" / "corpus"
EXAMPLES, WILD = CORPUS / "lexurgy-examples", CORPUS / "wild"
FILES = [
    (EXAMPLES / "kharulian.lsc", EXAMPLES / "pk_prefixed_verbs.wli"),
    (EXAMPLES / "nitherwe.lsc", EXAMPLES / "pn_finite_verbs.wli"),
    (EXAMPLES / "muipidan.lsc", EXAMPLES / "ptr_test.wli"),
    (EXAMPLES / "syllabian.lsc", EXAMPLES / "proto-syllabian.wli"),
    (WILD / "conproj/modern/modern.lsc", WILD / "conproj/words.txt"),
    *(
        (WILD / name / "rules.lsc", WILD / name / "words.txt")
        for name in ("simplese", "stonkspona", "morei", "mainland-ktaba", "charcuni")
    ),
    *(
        (WILD / name / "rules.sc", WILD / name / "words.txt")
        for name in ("danetian", "lyzian", "nusan")
    ),
]
SECONDS = 5


def first_ancestor(word, changes, sounds):
    """The time that it took, or None."""
    start = time.process_time()

    def watch(share, text):
        if time.process_time() - start > SECONDS or ("found" in text and ": 0 " not in text):
            raise KeyboardInterrupt

    found = ancestors(word, changes, sounds, progress=watch)
    return time.process_time() - start if found.forms else None


def trial(rules, listed, count, seed):
    changes = SoundChanges.load(rules)
    lines = listed.read_text(encoding="utf-8").splitlines()
    words = list(dict.fromkeys(w for line in lines for w in line.partition("‣")[0].split()))
    sounds = dict.fromkeys(str(s.toneless) for word in words for s in segments(word) if s.known)
    # Simplese marks stress with an apostrophe. Elsewhere, what is no sound is in no inventory.
    words = [w for w in words if rules.parent.name == "simplese" or not segments(w).warnings]
    results = [result for result in changes.derive(words).results if result and " " not in result]
    chosen = Random(seed).sample(results, min(count, len(results)))
    return [first_ancestor(word, changes, list(sounds)) for word in chosen]


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("--words", type=int, default=6)
    parser.add_argument("--seed", type=int, default=1)
    options, every = parser.parse_args(), []
    for rules, listed in FILES:
        every += (times := trial(rules, listed, options.words, options.seed))
        print(f"{rules.relative_to(CORPUS)}: {len(times) - times.count(None)} of {len(times)}")
    found = [seconds for seconds in every if seconds is not None]
    print(f"{len(found)} of {len(every)}; median {median(found):.1f} s, most {max(found):.1f} s")
