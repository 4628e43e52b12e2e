"""What a linguist asks of a language. Names load on first use."""

from typing import TYPE_CHECKING

from glosso.lazy import on_first_use

if TYPE_CHECKING:
    from glosso.analysis.backwards.search import ancestors
    from glosso.analysis.classes import natural_class
    from glosso.analysis.comparative import correspondences
    from glosso.analysis.complementary import allophones, distribution
    from glosso.analysis.learning import learn
    from glosso.analysis.order import rule_order
    from glosso.analysis.phonemes import environments, functional_load, minimal_pairs
    from glosso.analysis.reconstruction import reconstruct
    from glosso.analysis.scoring import score
    from glosso.analysis.vocabulary import coverage, meaning_shifts, vocabulary_lists
    from glosso.analysis.why.answer import why_not
    from glosso.analysis.why.history import why_not_in
    from glosso.changes.catalogue import catalogue

__all__ = [
    "allophones",
    "ancestors",
    "catalogue",
    "correspondences",
    "coverage",
    "distribution",
    "environments",
    "functional_load",
    "learn",
    "meaning_shifts",
    "minimal_pairs",
    "natural_class",
    "reconstruct",
    "rule_order",
    "score",
    "vocabulary_lists",
    "why_not",
    "why_not_in",
]

__getattr__, __dir__ = on_first_use(
    __name__,
    {
        "analysis.backwards.search": "ancestors",
        "analysis.classes": "natural_class",
        "analysis.comparative": "correspondences",
        "analysis.complementary": "allophones distribution",
        "analysis.learning": "learn",
        "analysis.order": "rule_order",
        "analysis.phonemes": "environments functional_load minimal_pairs",
        "analysis.reconstruction": "reconstruct",
        "analysis.scoring": "score",
        "analysis.vocabulary": "coverage meaning_shifts vocabulary_lists",
        "analysis.why.answer": "why_not",
        "analysis.why.history": "why_not_in",
        "changes.catalogue": "catalogue",
    },
)
