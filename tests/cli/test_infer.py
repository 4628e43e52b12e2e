import io
from pathlib import Path

import pytest

from glosso.analysis import learn
from glosso.cli import main, terminal

PAIRS = "pata\tpad\nmiki\tmiɡ\nlupo\tlub\nsota\tsod\ntap\ttap\nkan\tkan\nmasi\tmas\nrek\truk\n"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("pairs.tsv").write_text(PAIRS, encoding="utf-8")


def test_evolve_runs_the_printed_rules_with_the_reported_results(capsys):
    assert main(["infer", "pairs.tsv"]) == 0
    rules, messages = capsys.readouterr()
    assert messages.endswith("2 rules give 7 of 8 reflexes (87%).\n")
    assert "; rek > ruk, but the rules give rek\n" in rules
    Path("learnt.rules").write_text(rules, encoding="utf-8")
    assert main(["evolve", "learnt.rules", "pairs.tsv"]) == 0
    output, warnings = capsys.readouterr()
    results = [line.split("\t")[0] for line in output.splitlines()]
    assert (results, warnings) == ([each.result for each in learn(PAIRS).outcomes], "")


def test_standard_input_to_a_file(monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(PAIRS.encode()), "ascii"))
    assert main(["infer", "-", "-q", "--max-rules", "1", "-o", "out.rules"]) == 0
    assert tuple(capsys.readouterr()) == ("", "")
    assert "\nV > ∅ / _#\n" in Path("out.rules").read_text(encoding="utf-8")


def test_an_interrupt_still_prints_a_rule_file(monkeypatch, capsys):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(terminal.Progress, "show", interrupt)
    assert main(["infer", "pairs.tsv"]) == 130
    assert capsys.readouterr().out.startswith("; Stopped early.")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["missing.tsv"], "missing.tsv: There is no such file."),
        (["pairs.tsv", "-o", "pairs.tsv"], "would overwrite the pairs"),
        (["pairs.tsv", "-o", "no/out.rules"], "no such folder"),
    ],
)
def test_refusals(arguments, message, capsys):
    assert main(["infer", *arguments]) == 2
    assert message in capsys.readouterr().err
    assert Path("pairs.tsv").read_text(encoding="utf-8") == PAIRS
