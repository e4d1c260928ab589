import pytest

from trainer.catalog.links import Link, read_link
from trainer.errors import InputError
from trainer.practice.attempt import opening, review
from trainer.practice.drills import drills
from trainer.practice.links import track
from trainer.practice.log.events import Practised
from trainer.practice.planning import browse, changes, today
from trainer.practice.planning.curve import curve
from trainer.practice.planning.progress import progress
from trainer.practice.recall import self_report
from trainer.practice.saving_settings import save_settings
from trainer.practice.settings import Settings, parse_settings
from trainer.practice.transfer.undoing import undo_import
from trainer.schedule.days import UNKNOWN_DAY
from trainer.schedule.grading import Grade
from trainer.schedule.standing import Practice

URL = "https://leetcode.com/problems/design-skiplist/description/?envType=daily"


def links(learner):
    return {row.problem.slug: row for row in browse.rows(learner) if row.problem.link}


@pytest.mark.parametrize(
    ("text", "name"),
    [
        (URL, "design-skiplist"),
        ("neetcode.io/problems/design-skiplist/question", "design-skiplist"),
        ("https://codeforces.com/problemset/problem/4/A", "codeforces-problemset-4-a"),
        ("1206.  Design Skiplist", "1206. Design Skiplist"),
        ("#1206", "1206"),
        ("132 Pattern", "132 Pattern"),
    ],
)
def test_a_link_is_named_as_the_catalogue_would_know_it(text, name):
    assert read_link(text).name == name


@pytest.mark.parametrize("text", ["", "???", "https://leetcode.com/problemset/", "x" * 501])
def test_what_names_nothing_is_refused(learner, text):
    with pytest.raises(InputError):
        track(learner, text)
    assert not links(learner)


def test_only_a_web_address_is_ever_opened(learner):
    assert track(learner, "file:///etc/passwd").link.startswith("https://leetcode.com/")
    with pytest.raises(ValueError, match="web address"):
        Link(url="file:///etc/passwd")


def test_a_link_only_problem_is_scheduled_like_the_rest(learner, open_learner, clock):
    problem = track(learner, URL)
    assert (problem.label, problem.link) == ("Design Skiplist", URL)
    assert track(learner, "1") == learner.catalog.find("two-sum")
    self_report.record(learner, problem, Practice.ATTEMPT, Grade.AGAIN)
    clock.advance(days=1)
    other = open_learner()
    assert other.catalog.find("design skiplist") == problem
    (item,) = [item for item in today.plan(other).items if item.problem == problem]
    assert (item.kind, item.reason) == ("review", "Failed yesterday")
    changes.skip(other, item)
    assert problem not in [item.problem for item in today.plan(learner).items]
    assert progress(other).total == sum(topic.total for topic in progress(other).topics)
    assert drills.next_drill(other) is None
    with pytest.raises(InputError, match="is link-only: solve it at https"):
        opening.start(other, problem)


def test_link_only_problems_teach_nothing_about_one_another(learner, import_csv):
    import_csv(
        learner, *(f"https://leetcode.com/problems/made-up-{n}/,2025-01-01" for n in range(40))
    )
    (topic,) = [topic for topic in progress(learner).topics if topic.seen]
    assert (topic.title, topic.seen) == ("Link-only problems", 40) and topic.readiness < 0.25


def test_its_spellings_are_one_problem_which_goes_with_its_import(learner, import_csv):
    import_csv(learner, "1206. Design Skiplist,2027-02-01", f"{URL},2027-02-10")
    ((slug, row),) = links(learner).items()
    assert (slug, row.problem.label, row.attempts) == (
        "design-skiplist",
        "1206. Design Skiplist",
        2,
    )
    undo_import(learner)
    assert not links(learner)


def test_its_history_carries_over_once_the_problem_exists(learner, open_learner, own_problem):
    real = own_problem("def f(n: int) -> int:\n    return n", "n = 1")
    path = real.folder / "problem.toml"
    text = path.read_text().replace(f'title = "{real.slug}"', 'title = "Design Skiplist"')
    self_report.record(learner, track(learner, URL), Practice.ATTEMPT, Grade.HARD)
    path.write_text(text)
    later = open_learner()
    assert not links(later)
    assert [past.grade for past in review.history(later, real)] == [Grade.HARD]


def test_a_list_of_ones_own_can_be_the_target_and_travels(open_learner, home, send):
    (home / "a" / "lists").mkdir(parents=True)
    (home / "a" / "lists" / "Acme Corp.txt").write_text(f"# phone screen\n\nTwo Sum\n200\n{URL}\n")
    send("a", "b")
    learner = open_learner("b")
    save_settings(parse_settings(Settings(minutes=90), target="acme-corp"))
    planned = {item.problem.slug for item in today.plan(learner).items}
    assert planned <= {"two-sum", "number-of-islands", "design-skiplist"} and "two-sum" in planned
    assert (progress(learner).target, progress(learner).total) == ("Acme Corp", 3)


def test_a_list_as_people_type_it_has_only_problems(open_learner, home):
    (home / "lists").mkdir()
    lines = ["#phone", "Arrays:", "- Two Sum", "1. Valid Anagram", "* [x] 3sum", "Tow Sum", "#200"]
    (home / "lists" / "acme.txt").write_text("\n".join(lines))
    learner = open_learner()
    rows = browse.search(browse.rows(learner), list_id="acme")
    assert sorted(row.problem.number for row in rows) == [1, 15, 200, 242]
    (warning,) = learner.warnings
    assert "'Tow Sum' is no problem. Did you mean two-sum?" in warning


def test_practice_with_no_date_is_neither_today_nor_forgotten_for_good(learner, subsets, clock):
    before = progress(learner).readiness
    with learner.log.write() as log:
        log.add("subsets", Practised(Grade.GOOD, None, 0), UNKNOWN_DAY)
    for _ in range(2):
        plan = today.plan(learner)
        (item,) = [item for item in plan.items if item.problem == subsets]
        assert (item.reason, plan.done) == ("Solved some time ago", ())
        assert review.due(learner, subsets) == learner.today
        assert 0.1 < browse.search(browse.rows(learner), "78")[0].recall < 0.4
        clock.advance(days=400)
    assert min(curve(learner).past.values()) > before
    due = self_report.record(learner, subsets, Practice.ATTEMPT, Grade.GOOD).due
    assert 7 < (due - learner.today).days < 70
