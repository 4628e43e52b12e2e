import os
import re
import subprocess
import sys
from html import unescape
from pathlib import Path

import pandas as pd
import pytest
from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

from glosso import GlossoError, Language, SoundChanges, segments
from glosso.widgets import evolving

RULES = "palatal: k > c / _i\nstage Middle\napocope: V > ∅ / _#\n"


@pytest.fixture
def shell(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path))
    monkeypatch.setitem(sys.modules, "__main__", sys.modules["__main__"])
    shell = InteractiveShell.instance(config=Config(HistoryManager={"enabled": False}))
    shell.run_line_magic("load_ext", "glosso")
    yield shell
    InteractiveShell.clear_instance()


def drawn(shell, line, cell=RULES):
    """The table's rows as text, without the last column."""
    html = shell.run_cell_magic("evolve", line, cell)._repr_html_()
    rows = (re.findall("<t[dh]\\b.*?</t[dh]>", row) for row in re.findall("<tr>.*?</tr>", html))
    return [[unescape(re.sub("<.*?>", "", cell)) for cell in row[:-1]] for row in rows]


def test_words_on_the_line_are_drawn_with_their_stages(shell):
    assert drawn(shell, """kino, -ki 'ta "ki na" {x}""")[:5] == [
        ["Word", "Middle", "Result"],
        ["kino", "cino", "cin"],
        ["-ki", "-ci", "-c"],
        ["'ta", "'ta", "'t"],
        ["ki na", "ci na", "c n"],
    ]


@pytest.mark.parametrize("rules", ["k > c / _i", "palatal:\n  k => c / _ i", "k/c/_i"])
def test_each_notation_is_recognised(shell, rules):
    assert drawn(shell, "kino", rules)[1] == ["kino", "cino"]


def language():
    made = Language("Tavi")
    made.lexicon.add("kino", "film")
    return made


@pytest.mark.parametrize(
    "make",
    [
        lambda: ["kino\tfilm"],
        lambda: "\nkino [film]\n",
        lambda: {"kino": "film"},
        lambda: [(segments("kino"), "film")],
        lambda: pd.Series(["kino ‣ film"]),
        lambda: pd.DataFrame({"Meaning": ["film"], "Word": ["kino"]}),
        lambda: Path("words.txt"),
        language,
        lambda: language().lexicon,
    ],
)
def test_words_and_glosses_come_from_a_variable_or_a_file(shell, make):
    Path("words.txt").write_bytes(b"kino\tfilm\n\n")
    shell.user_ns["words"] = make()
    assert drawn(shell, "words")[1:] == [["kino", "cino", "cin", "film"]]
    assert drawn(shell, "words") == drawn(shell, "words.txt")


def test_an_sca2_cell_may_hold_its_own_lexicon(shell):
    assert drawn(shell, "", "k/c/_i\nkino ‣ film")[1] == ["kino", "cino", "film"]


def test_the_line_magic_takes_rules_from_a_file_or_a_variable(shell):
    Path("my rules.sc").write_bytes(b"k/c/_i")
    shell.user_ns["changes"] = SoundChanges.parse("k > c")
    for rules in ('"my rules.sc"', "changes"):
        assert "kino → cino" in repr(shell.run_line_magic("evolve", f"{rules} kino"))


def test_the_record_is_kept_compared_with_and_evolved_further(shell):
    shell.run_cell_magic("evolve", "kino ta --to old", RULES)
    assert shell.user_ns["old"].results == ["cin", "t"]
    rows = drawn(shell, "ta kino pa --compare old", RULES + "n > m")
    assert [row[2:] for row in rows[1:]] == [["t", ""], ["cim", "cin"], ["p", "new word"]]
    assert drawn(shell, "ta kino --compare old --rows 1", RULES + "n > m")[1][0] == "kino"
    assert drawn(shell, "old", "c > s")[1] == ["cin", "sin"]


def test_it_takes_the_commands_options(shell):
    assert drawn(shell, "kino --start-at apocope")[1] == ["kino", "kin"]
    assert drawn(shell, "kino --stage Middle") == [["Word", "Middle"], ["kino", "cino"]]
    table = shell.run_cell_magic("evolve", "-ki --trace kia --table a.csv --output a.txt", RULES)
    assert "Applied palatal: kia -> cia" in repr(table) and "Tracing" in table._repr_html_()
    assert Path("a.csv").read_text(encoding="utf-8").splitlines()[1] == "'-ki,'-ci,'-c,,"
    assert Path("a.txt").read_bytes() == b"-c\n"


def test_a_failed_word_and_a_warning_are_drawn_and_text_stays_text(shell):
    rules = "<i>/b/t\n-* <u>\n" + "a/aaaaaaaaaaaa/_\n" * 3
    assert drawn(shell, "<s>i ka", rules)[1:] == [["<s>i"] * 3, ["ka", "ka", "ERROR"]]
    html = shell.run_cell_magic("evolve", "<s>i ka --notation sca2", rules)._repr_html_()
    assert "over the limit" in html and "so it is ignored" in html and "1 failed" in html
    assert not re.search("<[isu]>", html)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("kino --trcae", "Did you mean “--trace”"),
        ("kino --notation klingon", "invalid choice"),
        ('"kino', "never closed"),
        ("absent.txt", "no such file"),
        ("my_wrds", "Did you mean “my_words”"),
        ("number", "holds int, not words"),
        ("my_words", "Item 2 of “my_words” is None"),
        ("kino --to 2nd", "cannot be a variable"),
        ("my_words --to my_words", "its own input"),
        ("kino --compare old", "neither a record nor a file"),
        ("words.txt --output words.txt", "will not write over"),
    ],
)
def test_a_mistake_on_the_line_is_explained(shell, line, message):
    Path("words.txt").write_bytes(b"kino\n")
    shell.user_ns.update(number=3, my_words=["ta", None])
    with pytest.raises(GlossoError, match=message):
        shell.run_cell_magic("evolve", line, RULES)


def test_a_faulty_rule_gives_its_line_in_the_cell_and_no_traceback(shell, capsys):
    assert not shell.run_cell("%%evolve kino\nk > c\na > e / t\n").success
    printed = capsys.readouterr().out
    assert "line 3" in printed and "Traceback" not in printed and ".py" not in printed


def test_long_work_shows_progress_and_then_clears_it(shell, monkeypatch):
    shown = []
    monkeypatch.setattr(evolving, "_QUIET_SECONDS", 0)
    monkeypatch.setattr(shell.display_pub, "publish", lambda data, **_: shown.append(data))
    shell.run_cell_magic("evolve", "kino ta", RULES)
    assert "of 2 words" in shown[0]["text/plain"] and shown[-1]["text/html"] == ""


def test_importing_glosso_gives_the_magic_and_loads_nothing_heavy(tmp_path):
    outside = "import glosso, sys; assert not {'IPython', 'glosso.widgets'} & set(sys.modules)"
    subprocess.run([sys.executable, "-c", outside], check=True)
    inside = (
        "import glosso, sys; assert not {'anywidget', 'glosso.changes'} & set(sys.modules); "
        "print(get_ipython().run_cell_magic('evolve', 'ta', 'a/o/_').record.results)"
    )
    done = subprocess.run(
        [sys.executable, "-m", "IPython", "-c", inside],
        capture_output=True,
        env=os.environ | {"IPYTHONDIR": str(tmp_path)},
        check=True,
    )
    assert b"['to']" in done.stdout
