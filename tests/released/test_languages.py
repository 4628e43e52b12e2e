"""A family and a file of rules from the first release give the words that they gave then."""

from pathlib import Path

from glosso import Language, SoundChanges

HERE = Path(__file__).parent


def test_a_family_has_the_same_words_and_saves_without_loss():
    path = HERE / "version-1-family.glosso"
    root = Language.load(path)
    words = {each.name: " ".join(e.form for e in each.lexicon) for each in root.family}
    assert words == {
        "Proto-Tavi": "kina patu sulan mita -ti",
        "East": "t͡ʃina padu mia -ti",
        "West": "kin pat sulan mit -t sina",
        "Far West": "kin pat hulan mit -t hina hulanpat",
    }
    dogs = [each.lexicon["dog"].spelling for each in root.family]
    plurals = [each.grammar.inflect("dog").cells[1].form for each in root.family]
    assert dogs == ["quina", "china", "Kynn", "Kynn"]
    assert plurals == ["kinati", "t͡ʃinadi", "kinat", "kinat"]
    assert root.family["East"].lexicon["padu"].gloss == "mountain"
    assert Language.from_text(root.to_text()) == root


def test_the_rules_give_the_same_results():
    changes = SoundChanges.load(HERE / "version-1.rules")
    words = ["kipete", "skinpa", "thaita", "mattan"]
    record = changes.derive(words, tags=["", "", "verb", ""])
    assert record.stages == {"Middle": ["t͡ʃiˈbede", "ˈskimpa", "ˈthaida", "ˈmattan"]}
    assert record.results == ["t͡ʃiˈbid", "esˈkimpa", "ˈtheːd", "ˈmatan"]
