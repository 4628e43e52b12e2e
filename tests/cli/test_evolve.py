import csv
import io
import os
import subprocess
import sys
from pathlib import Path

import pytest

from glosso import Language
from glosso.changes.recognition import recognise
from glosso.cli import evolve as command, main, terminal

TEXTBOOK = "palatal: k > t͡ʃ / _i\nstage Middle\napocope: V > ∅ / _#\n"
LEXURGY = "palatal:\n  k => c / _ i\nRomanizer-mid:\n  c => ch\nloss:\n  o => * / _ $\n"
LEXURGY += "Romanizer:\n  c => ch\n"
SCA2 = "V=aeiou\nch|č\nk/č/_i\n-* Middle\nV//_#\n"
RUNAWAY = "a/aaaaaaaaaaaa/_\n" * 3


@pytest.fixture
def evolve(tmp_path, monkeypatch, capsys):
    """Runs the command on rules and piped words; gives the status, output and messages."""
    monkeypatch.chdir(tmp_path)

    def run(rules, words, *arguments, name="rules.txt"):
        Path(name).write_bytes(rules.encode())
        data = words if isinstance(words, bytes) else words.encode()
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
        return main(["evolve", name, *arguments]), *capsys.readouterr()

    return run


def write(name, text):
    Path(name).write_bytes(text.encode())
    return name


@pytest.mark.parametrize(
    ("rules", "result"), [(TEXTBOOK, "t͡ʃin\n"), (LEXURGY, "chin\n"), (SCA2, "chin\n")]
)
def test_the_notation_is_recognised_from_the_content(evolve, rules, result):
    assert evolve(rules, "kino") == (0, result, "")


@pytest.mark.parametrize(
    ("text", "notation"),
    [
        ("", "textbook"),
        ("a => b / _ c", "textbook"),
        ("a→b/_c", "textbook"),
        ("a→b/_c//d_", "textbook"),
        ("; Latin to French:\n; p/b/V_V\np > b", "textbook"),
        ("V = a e\nV→o/_n", "textbook"),
        ("V=ae\np > b / V_V", "textbook"),
        ("V=ae\np→b/V_V", "sca2"),
        ("- a > b, and then b > c\np/b/_", "sca2"),
        ("-/'/V_V", "sca2"),
        ("Latin:\np/b/_\nt/d/_", "sca2"),
        ("# p > b\n# t > d\nvoicing:\n p => b\n t => d", "lexurgy"),
        ("spread @vowel propagate: # harmony\n a => e", "lexurgy"),
        ('#include "base.lsc"', "lexurgy"),
    ],
)
def test_doubtful_texts_get_the_likelier_notation(text, notation):
    assert recognise(text) == notation


def test_the_ending_outranks_the_content_and_the_option_outranks_both(evolve):
    rules = "a→e/a_"
    assert evolve(rules, "aaa")[1] == "aee\n"
    assert evolve(rules, "aaa", name="a.SC")[1] == "aea\n"
    assert evolve(rules, "aaa", "--notation", "textbook", name="a.sc")[1] == "aee\n"


@pytest.mark.parametrize("rules", ["a > o", "x:\n a => o", "a/o/_"])
@pytest.mark.parametrize(
    ("words", "output"),
    [
        ("", ""),
        ("\nta\n\n\nka", "\nto\n\n\nko\n"),
        ("\ufeffta\r\nka\r\n", "to\nko\n"),
        ("ta\nka\n".encode("utf-16"), "to\nko\n"),
        ("ta ‣ a cat [pl]\n", "to ‣ a cat [pl]\n"),
        ("ta  [a cat]\n", "to  [a cat]\n"),
        ("ta [cat] ka ma [rat] [bat]\n", "to [cat] ko mo [rat] [bat]\n"),
        ("ta [cat] ka ‣ rat\n", "to [cat] ko ‣ rat\n"),
    ],
)
def test_each_line_gives_one_line_and_keeps_its_gloss(evolve, rules, words, output):
    assert evolve(rules, words)[:2] == (0, output)


def test_a_tab_opens_a_gloss_except_where_the_notation_evolves_every_cell(evolve):
    words = "ta\tman\n"
    assert evolve("a > o", words)[1] == evolve("a/o/_", words)[1] == "to\tman\n"
    assert evolve("x:\n a => o", words)[1] == "to\tmon\n"
    assert evolve("x:\n a => o", words, "--glosses", "tab")[1] == "to\tman\n"
    assert evolve("a > o", "", write("cells.wli", words))[1] == "to\tmon\n"
    assert evolve("a > o", words, "--glosses", "none")[1] == "to\tmon\n"
    assert evolve("\t/ /_\na/o/_", words)[1] == "to mon\n"


def test_brackets_that_open_a_line_are_a_gloss_only_in_a_brassica_list(evolve):
    assert evolve("a/o/_", "[ta]")[1] == "[to]\n"
    assert evolve("a/o/_", "", write("a.lex", "[animals]\nta[cat]"))[1] == "[animals]\nto[cat]\n"


def test_words_come_from_a_spreadsheet_or_a_language(evolve):
    write("a.csv", '\ufeffTavi, a list\n\nGloss;Form\n"cat; lion";ta\n;\nplural;\'-ka\n')
    assert evolve("a > o", "", "a.csv")[1] == "to\tcat; lion\n-ko\tplural\n"
    assert evolve("a > o", "", write("c.csv", "```csv\nform\nta\n```\n"))[1] == "to\n"
    status, _, messages = evolve("a > o", "", write("b.csv", "ta,cat\n"))
    assert status == 2 and "b.csv, line 1" in messages and "“form”" in messages

    language = Language("Tavi")
    language.lexicon.add("ta", "cat", part_of_speech="noun")
    language.lexicon.add("ka", "go", part_of_speech="verb")
    language.save("tavi.glosso")
    assert evolve("(only verb): a > o", "", "tavi.glosso")[1] == "ta\tcat\nko\tgo\n"


def test_the_lexicon_in_the_rule_file_serves_when_no_words_are_given(evolve):
    rules = SCA2 + "kino ‣ film\n\nkata\n"
    assert evolve(rules, "")[1] == "chin ‣ film\nkat\n"
    assert evolve(rules, "kisa")[1] == "chis\n"


def test_a_failed_word_never_stops_the_rest(evolve, monkeypatch):
    monkeypatch.setattr(command, "_PART", 2)
    status, output, messages = evolve(RUNAWAY, "ki\n\nko\nka ‣ cat\nta\tdog\nku")
    assert (status, output) == (1, "ki\n\nko\nERROR ‣ cat\nERROR\tdog\nku\n")
    first, second = messages.splitlines()
    assert first.startswith("error: standard input, line 4: “ka ‣ cat” fails at “a/aaaa")
    assert "line 5" in second and "rules.txt, line 3" in second


def test_warnings_go_to_standard_error_once(evolve, monkeypatch):
    monkeypatch.setattr(command, "_PART", 1)
    status, output, messages = evolve("a > o", "ta?\nka?")
    assert (status, output) == (0, "to?\nko?\n")
    assert messages.count("warning:") == 1 and "ta?, ka?" in messages
    assert "warning: rules.txt, line 2" in evolve("a/o/_\ne/i/t", "ta")[2]


def test_stages_are_shown_in_columns(evolve):
    assert evolve(TEXTBOOK, "kino\tfilm\n\nta", "--stages")[1].splitlines() == [
        "word → Middle → result  gloss",
        "kino → t͡ʃino  → t͡ʃin    film",
        "",
        "ta   → ta     → t",
    ]
    assert evolve(SCA2, "kino ‣ film", "--stage", "Middle")[1] == "chino ‣ film\n"


def test_a_word_is_traced_without_a_list(evolve):
    assert evolve(TEXTBOOK, "ta", "--trace", "kino") == (
        0,
        "Tracing kino\nApplied palatal: kino -> t͡ʃino\nApplied apocope: t͡ʃino -> t͡ʃin\n",
        "",
    )
    assert evolve(RUNAWAY, "", "--trace", "ka")[0] == 1


def test_a_run_can_start_late_stop_early_and_skip_the_romanizer(evolve):
    assert evolve(LEXURGY, "kino", "--start-at", "loss")[1] == "kin\n"
    assert evolve(LEXURGY, "kino", "--stop-before", "loss")[1] == "cino\n"
    assert evolve(LEXURGY, "kino", "--no-romanizer")[1] == "cin\n"
    assert evolve(SCA2, "kino", "--no-romanizer")[1] == "čin\n"
    assert evolve(SCA2, "kicha", "--start-at", "Middle")[1] == "kich\n"


@pytest.mark.parametrize("option", ["--start-at", "--stop-before", "--stage"])
def test_a_mistyped_name_gets_a_suggestion(evolve, option):
    status, output, messages = evolve(TEXTBOOK, "kino", option, "Midle")
    assert (status, output) == (2, "") and "Did you mean “Middle”?" in messages


def test_a_run_is_compared_with_earlier_output_line_for_line(evolve):
    words = "kino\tfilm\n\nta\na\tone\n"
    assert evolve(TEXTBOOK, words, "--output", "old.txt") == (0, "", "")
    assert evolve(TEXTBOOK, words, "--compare", "old.txt") == (0, "", "Changed: 0 of 4.\n")
    output = evolve(TEXTBOOK + "n > m", words, "--compare", "old.txt")[1]
    assert output == "kino → t͡ʃim (was t͡ʃin)  film\n"
    status, _, messages = evolve(TEXTBOOK, "kino", "--compare", "old.txt")
    assert status == 2 and "--table" in messages


@pytest.mark.parametrize("table", ["old.csv", "old.tsv"])
def test_a_run_is_compared_with_an_earlier_table_by_word(evolve, table):
    evolve(SCA2, "-kan\nkino ‣ film\nta", "--table", table)
    _, output, messages = evolve(SCA2 + "t/d/_", "ta\npa\nkino ‣ movie\n-kan", "--compare", table)
    assert output == "ta → d (was t)\npa → p (new)\n"
    assert messages == "Changed: 1 of 4. New: 1.\n"


@pytest.mark.parametrize(("name", "separator"), [("out.csv", ","), ("out.TSV", "\t")])
def test_the_table_stays_text_in_a_spreadsheet(evolve, monkeypatch, name, separator):
    monkeypatch.setattr(command, "_PART", 2)
    rules = "-* result\ni/e/_\n" + RUNAWAY
    words = '-ki\t=SUM(1), "x"\n=ni ‣ true\nka\n'
    assert evolve(rules, words, "--table", name)[0] == 1
    with Path(name).open(encoding="utf-8", newline="") as file:
        assert file.read(1) == "\ufeff"
        *rows, failed = csv.reader(file, delimiter=separator)
    assert rows == [
        ["word", "result (stage)", "result", "gloss", "error"],
        ["'-ki", "'-ki", "'-ke", '\'=SUM(1), "x"', ""],
        ["'=ni", "'=ni", "'=ne", "'true", ""],
    ]
    assert failed[:3] == ["ka", "ka", "ERROR"] and "over the limit" in failed[4]


@pytest.mark.parametrize("victim", ["a.lsc", "base.txt", "./words.csv", "link.csv", "old.txt"])
def test_no_input_is_ever_overwritten(evolve, victim):
    files = {"base.txt": LEXURGY, "words.csv": "form\nkino\n", "old.txt": "kin\n"}
    for name, text in files.items():
        write(name, text)
    os.link("words.csv", "link.csv")
    for option in ("--output", "--table"):
        arguments = ["words.csv", "--compare", "old.txt", option, victim]
        status, _, messages = evolve('#include "base.txt"', "", *arguments, name="a.lsc")
        assert status == 2 and "will not write over it" in messages
    assert {name: Path(name).read_text(encoding="utf-8") for name in files} == files


def test_a_file_on_standard_input_is_not_overwritten(evolve, monkeypatch):
    with Path(write("words.txt", "ta\n")).open(encoding="utf-8") as file:
        monkeypatch.setattr(sys, "stdin", file)
        assert main(["evolve", write("a.sc", SCA2), "--output", "words.txt"]) == 2
    assert Path("words.txt").read_bytes() == b"ta\n"


@pytest.mark.parametrize(
    ("words", "arguments", "message"),
    [
        (b"ta\nk\xe9\n", [], "standard input, line 2"),
        ("", ["absent.txt"], "absent.txt: There is no such file"),
        ("ta", ["--table", "out.xlsx"], "must end in .csv or .tsv"),
        ("ta", ["--table", "a.csv", "--output", "./a.csv"], "a file each"),
    ],
)
def test_bad_input_is_refused_before_any_output(evolve, words, arguments, message):
    status, output, messages = evolve(SCA2, words, *arguments)
    assert (status, output) == (2, "") and message in messages


def test_progress_shows_only_on_a_terminal_and_is_wiped(evolve, monkeypatch):
    monkeypatch.setattr(terminal, "_ON_A_TERMINAL", (0, 0))
    assert evolve(SCA2, "kino\nta")[2] == ""
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    _, output, messages = evolve(SCA2, "kino\nta")
    assert output == "chin\nt\n" and "of 2 words" in messages and messages.endswith(" \r")


def test_it_works_under_an_ascii_locale_and_starts_light(tmp_path):
    (tmp_path / "a.sc").write_bytes("ʃ/s/_".encode())
    code = (
        "import sys; from glosso.cli import main; main(); "
        "print(sorted({'numpy', 'pandas', 'IPython', 'regex', 'networkx'} & set(sys.modules)))"
    )
    done = subprocess.run(
        [sys.executable, "-c", code, "evolve", "a.sc", "--stages", "--trace", "ʃɑ"],
        input="ʃə\n".encode(),
        capture_output=True,
        cwd=tmp_path,
        env=os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"},
        check=True,
    )
    lines = done.stdout.decode().splitlines()
    assert lines[1:] == ["Applied ʃ/s/_: ʃɑ -> sɑ", "word → result", "ʃə   → sə", "[]"]
