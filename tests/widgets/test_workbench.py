"""The workbench's requests, sent as its screen sends them."""

import base64
import json
import re
import time
from pathlib import Path

import msgspec
import pytest

import glosso
from glosso.files import WEB
from glosso.widgets.workbench import desk
from glosso.widgets.workbench.widget import HANDLERS

WORD = {"part_of_speech": "", "after": ""}


class Screen:
    def __init__(self, source=None):
        self.bench = glosso.workbench(source)

    def __call__(self, type, **details):
        """The answer, as it is after the journey to the browser."""
        answer = self.bench._handle({"type": type, **details})
        return json.loads(json.dumps(msgspec.to_builtins(answer)))

    @property
    def frame(self):
        return self.bench._frame()

    def forms(self):
        return [word.form for word in self.bench.language.lexicon]

    def write(self, text, burst="1", notation="textbook"):
        change = self.frame["stages"][-1]["id"]
        return self("changes.write", change=change, text=text, notation=notation, burst=burst)

    def upload(self, name, data):
        self("transfer.begin", name=name, size=len(data))
        for at in range(0, len(data), 7):
            self("transfer.receive", piece=base64.b64encode(data[at : at + 7]).decode())

    def preview(self, name, **options):
        return self("importing.preview", name=name, pasted=False, token=name, options=options)

    def download(self, type, **details):
        size = self(type, **details)["size"]
        pieces = (self("transfer.send", start=at, size=999) for at in range(0, size, 999))
        return b"".join(map(base64.b64decode, pieces))


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(desk, "_PAUSE_SECONDS", 0.02)


@pytest.fixture
def screen():
    tavi = glosso.Language("Tavi", "p t k n s a i u", "CV CVC")
    for form, gloss in [("kita", "fish"), ("kata", "boat"), ("nupa", "see")]:
        tavi.lexicon.add(form, gloss, part_of_speech="noun")
    return Screen(tavi)


@pytest.fixture
def daughter(screen):
    screen("family.add_daughter", name="North")
    return screen


def wait_until(screen, saving):
    for _ in range(1000):
        if screen.frame["saving"] == saving:
            return
        time.sleep(0.01)
    pytest.fail(f"It is still {screen.frame['saving']}.")


def test_the_screen_asks_for_what_there_is_and_for_all_of_it():
    script = "".join(p.read_text(encoding="utf-8") for p in (WEB / "workbench").glob("*.js"))
    modules = "|".join({name.partition(".")[0] for name in HANDLERS})
    asked = set(re.findall(rf'"((?:{modules})\.\w+)"', script))
    assert asked | {"coining.coin", "coining.build", "coining.borrow"} == HANDLERS.keys()


def test_with_nothing_open_there_is_a_choice_and_no_file():
    screen = Screen()
    assert len(screen("files.shelves")["samples"]) >= 2
    assert list(Path().iterdir()) == []
    with pytest.raises(glosso.GlossoError, match="Nothing is open"):
        screen.bench.language  # noqa: B018


def test_it_saves_unasked_and_opens_where_it_was_left(daughter):
    daughter.write("t > s")
    wait_until(daughter, "saved")
    assert (
        glosso.Language.load("languages/Tavi.glosso").family["North"].lexicon["fish"].form == "kisa"
    )
    assert Screen().frame["name"] == "North"


def test_the_language_is_the_one_given_and_gets_one_file():
    tavi = glosso.Language("Tavi")
    assert glosso.workbench(tavi).language is tavi
    assert glosso.workbench(tavi).file.name == "Tavi.glosso"
    assert glosso.workbench(glosso.Language("Tavi")).file.name == "Tavi-2.glosso"


@pytest.mark.parametrize(
    ("source", "cause"),
    [(3, "cannot open 3"), ("words.csv", "Import tab"), ("none.jsonl", "no such file")],
)
def test_what_cannot_be_opened_is_refused(source, cause):
    with pytest.raises(glosso.GlossoError, match=cause):
        glosso.workbench(source)


def test_a_damaged_last_file_is_reported_and_left_alone(screen):
    screen.bench.file.write_text("{", encoding="utf-8")
    assert "cannot be opened" in Screen().frame["trouble"]
    assert screen.bench.file.read_text(encoding="utf-8") == "{"


def test_a_game_always_leads_to_the_same_file():
    game = glosso.glossotechnia("Ana, Ben", language="Tavi", seed=1)
    screen = Screen(game)
    screen("coining.coin", form="ka", gloss="go", spelt=False, **WORD)
    wait_until(screen, "saved")
    assert glosso.workbench(game.file).language.lexicon["go"].form == "ka"
    assert "Tavi" in [each["name"] for each in screen("files.shelves")["games"]]


@pytest.mark.parametrize(
    ("choice", "on_screen", "on_disk"),
    [
        ("take_theirs", "Theirs", "Theirs"),
        ("keep_mine", "Mine", "Mine"),
        ("save_copy", "Mine", "Theirs"),
    ],
)
def test_someone_elses_edit_waits_for_a_choice(screen, choice, on_screen, on_disk):
    path = screen.bench.file
    glosso.Language("Theirs").save(path)
    screen("family.rename", name="Mine")
    wait_until(screen, "conflict")
    with pytest.raises(glosso.GlossoError, match="Someone else"):
        screen("files.open_blank", name="Other")
    assert glosso.Language.load(path).name == "Theirs"
    screen(f"files.{choice}")
    assert (screen.frame["name"], screen.frame["saving"]) == (on_screen, "saved")
    assert glosso.Language.load(path).name == on_disk


def test_a_backup_can_be_restored(screen):
    screen("family.rename", name="Later")
    wait_until(screen, "saved")
    screen("files.restore", path=screen("files.backups")[0]["path"])
    assert screen.frame["name"] == "Tavi"


def test_sounds_are_clicked_typed_and_flag_words(screen):
    screen("sounds.flip", sound="ʃ")
    screen("sounds.flip", sound="p")
    assert screen("sounds.settings")["typed"] == "t k n s a i u ʃ"
    assert [row["form"] for row in screen("words.page", only="flagged")["rows"]] == ["nupa"]
    screen("sounds.put", inventory="t th=θ a ai")
    assert screen("sounds.settings")["typed"] == "t th=θ a ai"
    screen("sounds.put", classes="T = t th")
    screen("sounds.put", templates="TV")
    assert screen("words.check", form="thaita")["reasons"] == []


def test_the_browsers_xsampa_is_the_librarys(screen):
    table = screen("sounds.xsampa")
    assert table == {keys: glosso.from_xsampa(keys) for keys in table}
    assert (table["S"], table["_h"], table['"'], table["-\\"]) == ("ʃ", "ʰ", "ˈ", "‿")


def test_the_generator_says_when_too_few_words_exist(screen):
    screen("sounds.put", templates="CV")
    screen("generator.weigh", kind="sounds", name="u", weight=0)
    made = screen("generator.generate", count="50", least="1", most="1", seed="1", meanings="")
    assert {word["form"] for word in made["words"]} == {c + v for c in "ptkns" for v in "ai"}
    assert "10" in made["short"]


def test_a_half_typed_rule_keeps_the_last_good_result(daughter):
    daughter.write("t > s")
    problem = daughter.write("t > s\na > e / _[")["problem"]
    assert problem["line"] == 2
    assert daughter.forms() == ["kisa", "kasa", "nupa"]


def test_a_late_keystroke_goes_to_the_language_that_it_was_typed_in(daughter):
    meant = [daughter.frame["opening"], daughter.frame["language"]]
    daughter("family.show", language="")
    daughter("sounds.respell", text="k = c", burst="1", meant=meant)
    assert [each.spell("ka") for each in daughter.bench.language.family] == ["ka", "ca"]
    daughter("files.open_blank", name="Other")
    with pytest.raises(glosso.GlossoError, match="no longer open"):
        daughter("sounds.respell", text="k = q", burst="1", meant=meant)


def test_a_pasted_file_in_another_notation_is_recognised(daughter):
    assert daughter.write("Class v {a, i}\nloss:\n  @v => * / _ $")["problem"]["fits"] == "lexurgy"
    assert daughter.write("V=ai\nV//_#")["problem"]["fits"] == "sca2"
    assert daughter.write("a > e\nt > [")["problem"]["fits"] is None


def test_a_keystrokes_frame_answers_the_screens_questions_until_the_next_edit(daughter):
    change = daughter.frame["stages"][0]["id"]
    question = json.dumps(["changes.page", {"change": change, "only": ""}])
    typed = {"text": "t > s", "notation": "textbook", "burst": "1"}
    daughter("changes.write", change=change, along=[question], **typed)
    assert daughter.frame["answers"][question]["rows"][0]["after"] == "kisa"
    daughter("files.undo")
    assert daughter.frame["answers"] is None


def test_a_burst_of_typing_is_one_step_to_undo(daughter):
    daughter.write("t > s", "first")
    for text in ("t > s\na > e", "t > s\na > e / _#"):
        daughter.write(text, "second")
    daughter("files.undo")
    assert daughter.forms() == ["kisa", "kasa", "nupa"]


def test_rules_are_counted_switched_moved_and_questioned(daughter):
    daughter.write("t > s\nt > n\ni > a")
    change = daughter.frame["stages"][0]["id"]
    found = daughter("changes.rules", change=change)
    assert [rule["touched"] for rule in found["rules"]] == [2, 0, 1]
    assert daughter("changes.effect", change=change)["homophones"] == 1
    for only, words in [("rule:3", ["fish"]), ("homophones", ["fish", "boat"])]:
        rows = daughter("changes.page", change=change, only=only)["rows"]
        assert [row["gloss"] for row in rows] == words
    assert "already" in daughter("changes.why_not", word="fish", change=change, rule=2)["text"]

    assert daughter("changes.move_rule", change=change, rule=2, to=1)["line"] == 1
    assert daughter.forms() == ["kana", "kana", "nupa"]
    daughter("changes.switch_rule", change=change, rule=1, on=False)
    row = daughter("changes.page", change=change, only="changed")["rows"][0]
    assert (row["before"], row["was"], row["after"]) == ("kita", "kana", "kasa")


@pytest.mark.parametrize("notation", ["textbook", "lexurgy", "sca2"])
def test_an_attested_change_does_what_was_offered(daughter, notation):
    daughter.write("", notation=notation)
    offer = daughter("changes.attested", search="", every=False)[0]
    change = daughter.frame["stages"][0]["id"]
    daughter("changes.add_attested", change=change, attested=offer["change"]["id"])
    assert offer["samples"][0][1] in daughter.forms()


def test_a_bulk_edit_takes_every_match_but_those_unticked(screen):
    which = {"all": True, "ids": ["w1"], "query": {"search": "#k", "within": "sounds"}}
    screen("words.edit_many", which=which, add_tags="old, rare")
    assert [word.tags for word in screen.bench.language.lexicon] == [(), ("old", "rare"), ()]


def test_editing_a_cell_keeps_the_rest_of_the_word(screen):
    screen("words.edit", word="w1", senses=[{"gloss": "fish", "definition": "It swims."}])
    screen("words.edit", word="w1", fields={"gender": "f"})
    screen("words.edit", word="w1", fields={"dialect": "north"})
    screen("words.edit", word="w1", gloss="trout; food")
    entry = screen("words.entry", word="w1")
    assert entry["senses"] == [{"gloss": "trout", "definition": "It swims."}, {"gloss": "food"}]
    assert entry["fields"] == {"gender": "f", "dialect": "north"}


def test_deleting_a_root_first_says_what_depends_on_it(daughter):
    daughter("coining.build", form="", parts=["w1", "w2"], gloss="trawler", **WORD)
    daughter("family.show", language="")
    found = daughter("words.dependents", which={"all": False, "ids": ["w1"]})
    assert {each["kind"] for each in found["some"]} == {"compound", "reflex"}


def test_a_loan_from_a_sister_joins_the_etymology(daughter):
    daughter.write("t > s")
    north = daughter.frame["language"]
    daughter("family.show", language="")
    daughter("family.add_daughter", name="South")
    loan = daughter("coining.borrow", form="", relative=north, source="w1", gloss="", **WORD)
    assert (loan["form"], loan["gloss"]) == ("kisa", "fish")
    edges = daughter("family.etymology", word="w1", language=None)["edges"]
    assert sorted(kind for *_, kind in edges) == ["borrowing", "inheritance", "inheritance"]


def test_a_paradigms_new_affixes_join_the_lexicon_and_evolve(daughter):
    daughter.write("a > ∅ / _#")
    daughter("family.show", language="")
    cells = [["SG", ""], ["PL", "-ni"], ["", ""]]
    daughter("grammar.put_paradigm", name="Noun", part_of_speech="noun", cells=cells, old="")
    assert daughter("grammar.overview")["paradigms"][0]["cells"] == cells[:2]
    daughter("family.show", language="d1")
    table = daughter("grammar.inflect", paradigm="Noun", word="w1")
    assert [cell["forms"] for cell in table["cells"]] == [["kita", "kit"], ["kitani", "kitani"]]


def test_saving_a_paradigm_again_keeps_apart_affixes_that_have_merged(screen):
    cells = [["GEN.PL", "-ti -si"]]
    screen("grammar.put_paradigm", name="Noun", part_of_speech="", cells=cells, old="")
    language = screen.bench.language
    language.evolve("t > s")
    before = language.grammar.paradigms
    (shown,) = screen("grammar.overview")["paradigms"]
    assert (shown.pop("home"), shown["cells"]) == ("", [["GEN.PL", "-si -si"]])
    screen("grammar.put_paradigm", old="Noun", **shown)
    assert language.grammar.paradigms == before


def test_an_exported_sheet_comes_back_as_changes_seen_first(screen):
    sheet = screen.download("exporting.export", ending=".csv")
    screen.upload("Tavi.csv", sheet.replace(b"fish", b"trout"))
    plan = screen.preview("Tavi.csv")["plan"]
    assert (plan["added"], plan["updated"]) == (0, 1)
    (row,) = screen("importing.page", part="updated", plan=1, start=0, count=9)["rows"]
    assert (row["old"], row["new"]) == ("fish", "trout")
    assert screen.bench.language.lexicon["w1"].gloss == "fish"
    screen("importing.apply", sounds=False)
    assert screen.bench.language.lexicon["w1"].gloss == "trout"


def test_a_mapping_that_fails_can_still_be_corrected(screen):
    screen.upload("new.csv", b"form,gloss\nsun,moon\n")
    screen.preview("new.csv")
    refused = screen.preview("new.csv", columns={"1": "skip", "2": "skip"})
    assert refused["refusal"] and len(refused["columns"]) == 2
    with pytest.raises(glosso.GlossoError, match="nothing to import"):
        screen("importing.apply", sounds=False)
    screen.preview("new.csv", columns={"1": "gloss", "2": "form"})
    screen("importing.apply", sounds=False)
    assert screen.bench.language.lexicon["sun"].form == "moon"


def test_imported_words_may_enter_before_the_changes(daughter):
    daughter.write("t > s")
    daughter.upload("new.csv", b"form,gloss\ntata,father\n")
    daughter.preview("new.csv")
    daughter("importing.apply", sounds=False, after="start")
    assert daughter.forms()[-1] == "sasa"
    daughter("files.undo")
    assert len(daughter.forms()) == 3


def test_an_upload_over_the_limit_is_refused_before_it_is_sent(screen):
    with pytest.raises(glosso.GlossoError, match="MB"):
        screen("transfer.begin", name="huge.csv", size=2**40)


def test_cards_come_from_a_shipped_deck_or_an_uploaded_one(screen):
    deck = screen("exporting.offer")["decks"][0][0]
    ours = screen.download("exporting.cards", deck=deck, paper="a4", ending=".html")
    assert b"Glossotechnia cards" in ours
    screen.upload("mine.toml", b"[[")
    with pytest.raises(glosso.GlossoError, match=r"^mine\.toml"):
        screen("exporting.cards", deck=None, paper="a4", ending=".html")


def test_a_word_can_be_tried_without_being_added(daughter):
    daughter.write("k > x\ni > e")
    revision = daughter.bench.language.revision
    tried = daughter("changes.try_word", change=daughter.frame["stages"][0]["id"], form="kiki")
    assert [step["after"] for step in tried["steps"]] == ["xixi", "xexe"]
    assert daughter.bench.language.revision == revision


def test_a_sister_is_added_to_the_parent(daughter):
    tavi = daughter.bench.language.parent
    daughter("family.add_daughter", name="South", parent=tavi.id)
    assert [each.name for each in tavi.daughters] == ["North", "South"]


def test_replacing_in_roots_is_one_step_that_the_changes_follow(daughter):
    daughter.write("s > h")
    every = {"all": True, "ids": [], "query": {}}
    assert daughter("words.replace_in_roots", which=every, old="k", new="s") == 2
    assert daughter.forms() == ["hita", "hata", "nupa"]
    daughter("files.undo")
    assert daughter.forms() == ["kita", "kata", "nupa"]


def test_the_generator_can_weigh_sounds_as_the_words_do(screen):
    screen("generator.weigh_by_words")
    weights = screen("generator.weights")["sounds"]
    assert (weights["a"], weights["k"], weights["s"]) == (10, 5, 0.1)


def test_an_affricate_with_no_tie_is_the_charts_own():
    screen = Screen(glosso.Language("Tavi"))
    screen("sounds.put", inventory="tʃ=t͡ʃ a")
    assert screen("sounds.settings")["charted"] == ["tʃ", "a"]
    screen("sounds.flip", sound="t͡ʃ")
    assert screen("sounds.settings")["inventory"] == ["a"]


def test_publishing_tells_of_the_words_that_fail(daughter):
    assert daughter("exporting.contents")["doubts"] == []
    daughter.write("Syllables:\n  {k, t} {a, i}", notation="lexurgy")
    (doubt,) = daughter("exporting.contents")["doubts"]
    assert doubt.startswith("Words that fail") and doubt.endswith(": 1.")
