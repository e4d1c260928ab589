import json
import subprocess
import sys

from trainer.catalog.reference import load_reference

TRAINER = [sys.executable, "-c", "from trainer.cli.main import main; main()"]


def trainer(*words, code=0):
    done = subprocess.run([*TRAINER, *map(str, words)], capture_output=True, text=True)
    assert done.returncode == code, done.stderr
    return done


def test_with_nothing_imported_there_is_nothing_to_fail():
    done = trainer("audit", "--json")
    assert json.loads(done.stdout) == [] and "no imported code" in done.stderr
    assert "no code for 78. Subsets" in trainer("audit", "78", code=2).stderr


def test_a_folder_is_imported_audited_and_planned(catalog, tmp_path):
    mistakes = load_reference(catalog.find("subsets")).mistakes
    (folder := tmp_path / "mine").mkdir()
    (folder / "78.py").write_text(next(m.source for m in mistakes if m.pitfall == "no-copy"))
    (folder / "1.py").write_text(load_reference(catalog.find("1")).approaches[0].source)
    (folder / "15.go").write_text("func threeSum(nums []int) {}")
    trainer("import", folder)
    done = trainer("audit", "--json", code=1)
    right, wrong = json.loads(done.stdout)
    assert (right["problem"], right["verdict"], right["file"]) == ("two-sum", "accepted", "1.py")
    assert (wrong["verdict"], wrong["pitfalls"][0]["repair"]) == ("wrong-answer", None)
    assert wrong["smallest"]["args"]
    assert done.stderr == "Not judged: 3sum. The trainer does not judge .go files.\n"
    text = trainer("audit", code=1).stdout
    assert "no-copy" in text and "1 accepted, 1 failed" in text and "Line " not in text
    assert "Line " in trainer("audit", "78", "--hint", "line", code=1).stdout
    assert "1 accepted, 0 failed" in trainer("audit", "two-sum").stdout
    plan = json.loads(trainer("today", "--json").stdout)
    assert "subsets" in [item["problem"] for item in plan["items"]]
