import csv
import io

import pytest

from glosso import Language
from glosso.cli import main, terminal


@pytest.fixture
def convert(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "in.csv").write_bytes(b"word,meaning\nkino,fish\n-ka,plural\n,orphan\n")

    def run(*arguments):
        return main(["convert", *arguments]), capsys.readouterr().err

    return run


class Terminal(io.StringIO):
    def isatty(self):
        return True


def glosses(path="out.glosso"):
    return [entry.gloss for entry in Language.load(path).lexicon]


def test_a_dictionary_goes_from_format_to_format(convert, tmp_path):
    status, said = convert("in.csv", "a.xlsx")
    assert status == 0
    assert "skipped: row 4" in said
    for pair in (("a.xlsx", "b.GLOSSO"), ("b.GLOSSO", "c.zip"), ("c.zip", "d.csv")):
        assert convert(*pair)[0] == 0
    rows = csv.DictReader(io.StringIO((tmp_path / "d.csv").read_text("utf-8-sig")))
    assert [(row["form"], row["gloss"]) for row in rows] == [("kino", "fish"), ("'-ka", "plural")]


def test_a_language_that_exists_is_updated_unless_replaced(convert, tmp_path):
    language = Language("Tavi")
    language.lexicon.add("nik", "see")
    language.evolve("i > e")
    language.save("out.glosso")
    assert "new: kino" in convert("in.csv", "out.glosso", "--dry-run")[1]
    assert glosses() == ["see"]
    convert("in.csv", "out.glosso", "--report", "report.txt")
    assert "0 new, 0 updated, 2 unchanged" in convert("in.csv", "out.glosso")[1]
    assert [entry.form for entry in Language.load("out.glosso").lexicon] == ["nek", "kino", "-ka"]
    assert "orphan" in (tmp_path / "report.txt").read_text("utf-8")
    convert("in.csv", "out.glosso", "--replace", "--sounds")
    assert glosses() == ["fish", "plural"]
    assert Language.load("out.glosso").templates.shapes == ("CV",)


def test_a_daughter_goes_out_and_comes_back(convert):
    language = Language("Tavi")
    language.lexicon.add("nik", "see")
    language.add_daughter("Nuri", "i > e")
    language.save("out.glosso")
    convert("out.glosso", "nuri.csv", "--language", "Nuri")
    assert "0 new, 0 updated, 1 unchanged" in convert("nuri.csv", "out.glosso", "--into", "Nuri")[1]
    convert("in.csv", "out.glosso", "--into", "Nuri")
    assert [len(each.lexicon) for each in Language.load("out.glosso").family] == [1, 3]


@pytest.mark.parametrize(("answer", "count"), [("y\n", 2), ("\n", 0)])
def test_at_a_terminal_it_shows_progress_and_asks_first(convert, monkeypatch, answer, count):
    monkeypatch.setattr(terminal, "_ON_A_TERMINAL", (0, 0))
    Language().save("out.glosso")
    monkeypatch.setattr("sys.stdin", Terminal(answer))
    monkeypatch.setattr("sys.stderr", screen := Terminal())
    convert("in.csv", "out.glosso")
    assert "] Reading rows: " in screen.getvalue()
    assert screen.getvalue().index("new: kino") < screen.getvalue().index("[y/N]")
    assert len(glosses()) == count


def test_a_message_names_the_flag_that_settles_it(convert, tmp_path):
    (tmp_path / "in.csv").write_bytes("a;b\nрыба;kino\n".encode("cp1251"))
    status, said = convert("in.csv", "out.glosso")
    assert (status, "--encoding" in said) == (2, True)
    convert("in.csv", "out.glosso", "--encoding=cp1251", "--header=1", "--columns=a=gloss,b=form")
    assert glosses() == ["рыба"]


@pytest.mark.parametrize(
    ("source", "dest", "cause"),
    [
        ("bad.xlsx", "out.glosso", "damaged"),
        ("none.csv", "out.glosso", "no such file"),
        ("in.csv", "out.docx", ".docx"),
        ("in.csv", "in.csv", "same file"),
        ("in.csv", "bad.glosso", "--replace"),
    ],
)
def test_a_refusal_leaves_every_file_as_it_was(convert, tmp_path, source, dest, cause):
    convert("in.csv", "out.glosso")
    for name in ("bad.xlsx", "bad.glosso"):
        (tmp_path / name).write_bytes(b"PK\x03\x04")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    status, said = convert(source, dest)
    assert (status, cause in said) == (2, True)
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_a_deck_becomes_printable_cards(convert, tmp_path):
    assert convert("children", "cards.html")[0] == 0
    assert "<html" in (tmp_path / "cards.html").read_text("utf-8")


def test_the_file_is_written_even_if_nobody_reads_the_report(convert, tmp_path, monkeypatch):
    class Closed(io.StringIO):
        def write(self, text):
            raise BrokenPipeError

    monkeypatch.setattr("sys.stderr", Closed())
    assert main(["convert", "in.csv", "out.glosso"]) == 0
    assert len(Language.load(tmp_path / "out.glosso").lexicon) == 2


def test_spelling_rules_read_the_words_and_parts_can_be_left_out(convert, tmp_path):
    (tmp_path / "in.csv").write_bytes(b"word,meaning,notes\nsha,fish,for my eyes\n")
    assert convert("in.csv", "out.glosso", "--spelling", "ʃ = sh")[0] == 0
    assert [entry.form for entry in Language.load("out.glosso").lexicon] == ["ʃa"]
    for flags, shown in [((), True), (("--omit", "notes"), False)]:
        assert convert("out.glosso", "out.html", *flags)[0] == 0
        assert ("for my eyes" in (tmp_path / "out.html").read_text(encoding="utf-8")) == shown
