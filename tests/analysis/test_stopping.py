"""Every search says how far it has come, and can be stopped wherever it says so."""

from functools import partial
from itertools import count, product

import pytest

from glosso import analysis

WORDS = ["".join(parts).replace("ti", "t͡ʃi") for parts in product("tkmp", "aiu", "tknsl", "aiue")]
RULES = "k > ɡ / V_V\na > 0 / _#"
SEARCHES = {
    "minimal_pairs": partial(analysis.minimal_pairs, WORDS, "a i"),
    "environments": partial(analysis.environments, WORDS),
    "distribution": partial(analysis.distribution, WORDS, "t t͡ʃ"),
    "allophones": partial(analysis.allophones, WORDS[:30]),
    "functional_load": partial(analysis.functional_load, WORDS, "a i u"),
    "rule_order": partial(analysis.rule_order, RULES, WORDS[:8]),
    "score": partial(analysis.score, RULES, {"taka": "taka", "puki": "puɡi"}),
    "correspondences": partial(analysis.correspondences, "A,B\nmata,maka\ntai,kai"),
}


def stop_at(last):
    calls = count()

    def report(share, text):
        if next(calls) == last:
            raise KeyboardInterrupt

    return report


@pytest.mark.parametrize("name", SEARCHES)
def test_a_search_reports_and_can_be_stopped_at_any_report(name):
    shares = []
    assert not SEARCHES[name](progress=lambda share, _: shares.append(share)).stopped
    assert len(shares) > 2 and shares == sorted(shares) and 0 <= shares[0] <= shares[-1] <= 1
    for last in range(len(shares)):
        found = SEARCHES[name](progress=stop_at(last))
        assert found.stopped and "Stopped" in str(found) and "Stopped" in found._repr_html_()
        assert "No " not in str(found).partition("\n")[0]


def test_what_was_found_before_a_stop_is_kept():
    def late(share, text):
        if share > 0.8:
            raise KeyboardInterrupt

    whole, part = (analysis.minimal_pairs(WORDS, "a i", progress=p) for p in (None, late))
    assert set() < set(part.between("a", "i")) < set(whole.between("a", "i"))
    whole, part = (analysis.environments(WORDS, "a", progress=p) for p in (None, late))
    assert set() < set(part.of["a"]["t", "#"]) < set(whole.of["a"]["t", "#"])
    assert analysis.distribution(WORDS, "t t͡ʃ", progress=late).verdict == "undecided"
