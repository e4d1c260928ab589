"""Plans the day, for the most readiness in the minutes that there are."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace

from trainer.schedule.days import DAY, age
from trainer.schedule.forecast import FINAL_DAYS, quota
from trainer.schedule.items import LESSON_MINUTES, MOCK_MINUTES, Cause, ItemKind, Option, by_rate
from trainer.schedule.new_problems import NewProblems
from trainer.schedule.options import RECALL_MINUTES, Options, needs_full_review
from trainer.schedule.pace import SHORTEST_MINUTES
from trainer.schedule.plan_input import PlanCandidate, PlanInput
from trainer.schedule.standing import YOUNG, Practice

_LEAST_UPKEEP, _UPKEEP = 0.1, 0.4
"""Quick recalls that are due claim a tenth of a day, and more if they gain more than new work."""
_RUN_UP_DAYS = 21
"""This close to an interview, what has begun to fade may come back before it is due."""
_REST = 4 * DAY
"""Nothing comes back early within this long."""
_FAILURE_DAYS, _RETURN_DAYS = range(3, 6), range(11, 15)
"""At these ages a failure, and whatever else is owed, go before any new problem."""
_FILLER = 0.55
"""No problem fills a gap if it adds less than this share of what the best new one would."""
_SHORTEST_MOCK = 20
_WARM_UP_MINUTES = 15


@dataclass(frozen=True)
class Plan:
    """Holds what was chosen for a day, and what had to be left out."""

    picks: tuple[Option, ...]
    mock_minutes: int
    spare_minutes: int
    waiting: int
    """Due problems that are left for later days."""


def plan_day(inputs: PlanInput) -> Plan:
    return _Day(inputs).plan()


def one_more(inputs: PlanInput) -> Option | None:
    """Picks the best problem that is not in the plan yet, whatever the minutes and the cap."""
    day = _Day(inputs)
    day.plan()
    return day.best({candidate.slug for candidate in inputs.candidates})


def best_among(inputs: PlanInput, slugs: Collection[str]) -> Option | None:
    """Picks the best of these problems to solve, whether or not it is in the plan."""
    return _Day(inputs).best(slugs)


class _Day:
    """Fills one day's minutes, an item at a time."""

    def __init__(self, inputs: PlanInput) -> None:
        self._inputs, self._options = inputs, Options(inputs)
        self._new = NewProblems(inputs, self._options)
        self._left = 0 if inputs.day_off else inputs.minutes - inputs.spent
        self._picks: dict[PlanCandidate, Option] = {}
        self._lessons: dict[PlanCandidate, Option] = {}
        self._done = [c for c in inputs.candidates if inputs.done(c)]
        self._met = [
            c
            for c in inputs.candidates
            if c.standing and inputs.available(c) and not (c.open or c.asked_for)
        ]
        self._due = [c for c in self._met if inputs.due(c)]
        self._rested = [
            c for c in self._met if c.standing and c.standing.memory.last + _REST <= inputs.today
        ]

    def plan(self) -> Plan:
        inputs, days = self._inputs, self._inputs.days_left
        final = days is not None and days <= FINAL_DAYS
        run_up = days is not None and days <= _RUN_UP_DAYS
        owed = self._owed()
        self._resume()
        if inputs.interview == inputs.today:
            self._warm_up()
            return self._finish()
        shown = self._shown()
        self._fill(
            o for o in shown or owed if o in owed and (final or self._cannot_wait(o.candidate))
        )
        mock_minutes = self._mock()
        self._keep(shown)
        if not (shown or self._upkeep_minutes()):  # after days away, failures return one by one
            self._fill([o for o in owed if self._missed_its_days(o.candidate)][:1])
        self._practise_pitfall()
        least = quota(inputs)
        while self._new.count(self._picks) < least and (new := self._next_new(self._left, 0)):
            self._take(new)
        self._fill(owed)
        pool = {*self._due, *(self._rested if run_up else ())}
        pooled = [c for c in self._met if c in pool]
        if days is not None and days <= 1:  # a new problem that failed could not come back in time
            self._fill(by_rate(map(self._options.usual, pooled)))
        self._share_out(pooled, 1.0 if final else _UPKEEP)
        self._use_spare_minutes(self._rested if inputs.interview else [])
        self._begin_something(mock_minutes)
        return self._finish(mock_minutes)

    def _finish(self, mock_minutes: int = 0) -> Plan:
        inputs, places = self._inputs, {slug: n for n, (slug, _) in enumerate(self._inputs.shown)}
        picks = sorted(
            self._picks.values(), key=lambda p: places.get(p.candidate.slug, len(places))
        )
        picks.sort(key=lambda pick: list(ItemKind).index(pick.kind))
        picks = [o for p in picks for o in (self._lessons.get(p.candidate), p) if o]
        for c in inputs.candidates:
            if c.asked_for and c not in self._picks:
                self._picks[c] = replace(self._full(c), cause=Cause.ASKED_FOR)
                picks.append(self._picks[c])
        waiting = sum(c not in self._picks and not self._stood_in_for(c) for c in self._due)
        return Plan(tuple(picks), mock_minutes, max(0, self._left), waiting)

    def best(self, slugs: Collection[str]) -> Option | None:
        inputs, full = self._inputs, self._options.full
        unseen = (c for c in inputs.candidates if not (c.standing or c.open or c.asked_for))
        for options in (
            self._owed(),
            self._new.ranked(self._picks, spaced=False),
            map(full, self._due),
            map(full, filter(inputs.available, unseen)),
            map(full, self._met),
        ):
            free = (o for o in options if o.candidate.slug in slugs and self._free(o))
            if best := max(free, key=lambda option: option.rate, default=None):
                return best
        return None

    def _owed(self) -> list[Option]:
        """Lists what must come back whatever its gain, the most urgent first.

        That is what went wrong lately, and what has not come back since it was met.
        """
        inputs = self._inputs
        owed = [
            (not standing.failed, standing.last, self._options.usual(c))
            for c in self._due
            if (standing := c.standing)
            and (
                inputs.lately_wrong(c)
                or (standing.first == standing.last and standing.first + YOUNG >= inputs.today)
            )
        ]
        return [option for *_, option in sorted(owed, key=lambda each: each[:2])]

    def _shown(self) -> list[Option]:
        """Gives what is left of the morning's plan, in its order."""
        inputs, options = self._inputs, self._options
        left = {c.slug: c for c in inputs.candidates if inputs.available(c)}
        return [
            options.recall(c) if kind == ItemKind.RECALL else options.full(c)
            for slug, kind in inputs.shown
            if kind != ItemKind.LEARN and (c := left.get(slug)) and not (c.open or c.asked_for)
        ]

    def _keep(self, shown: list[Option]) -> None:
        """Takes them as far as the minutes go. A problem stays if half of it fits."""
        for option in filter(self._free, shown):
            if option.kind is ItemKind.NEW and not self._new.room(self._picks):
                continue
            over = self._cost(option) - self._left
            if over <= 0:
                self._take(option)
            elif option.kind is not ItemKind.RECALL and 2 * over <= option.minutes:
                self._take(replace(option, minutes=option.minutes - over))

    def _warm_up(self) -> None:
        """Plans the day of the interview: a few quick recalls, of what is likely to go well."""
        self._left = min(self._left, _WARM_UP_MINUTES - self._inputs.spent)
        sound = (c for c in self._met if c.standing and not c.standing.trouble)
        self._fill(by_rate(map(self._options.recall, sound)))
        self._left = 0

    def _cannot_wait(self, candidate: PlanCandidate) -> bool:
        """Says whether it is within its days to come back, or was rejected by an audit."""
        standing = candidate.standing
        assert standing
        ages = _FAILURE_DAYS if standing.failed else _RETURN_DAYS
        return age(standing.last, self._inputs.today) in ages or standing.audited

    def _missed_its_days(self, candidate: PlanCandidate) -> bool:
        """Says whether it is a failure that is already past those days."""
        standing = candidate.standing
        assert standing
        return standing.failed and age(standing.last, self._inputs.today) > max(_FAILURE_DAYS)

    def _resume(self) -> None:
        for c in self._inputs.candidates:
            if c.open and not (c.suspended or self._inputs.postponed(c)):
                option = self._full(c)
                if self._fits(option) or not self._picks or c.asked_for:
                    self._take(option)

    def _full(self, candidate: PlanCandidate) -> Option:
        option = self._options.full(candidate)
        if not candidate.open:
            return option
        minutes = max(SHORTEST_MINUTES, option.minutes - candidate.minutes_so_far)
        return replace(option, kind=ItemKind.OPEN, minutes=minutes)

    def _mock(self) -> int:
        minutes = min(MOCK_MINUTES, self._left) // 5 * 5
        if not self._inputs.mock_due or minutes < _SHORTEST_MOCK:
            return 0
        self._left -= minutes
        return minutes

    def _practise_pitfall(self) -> None:
        """Picks one problem a day for a recurring pitfall, before a backlog can crowd it out."""
        risky = [c for c in self._inputs.candidates if c.has_recurring_pitfall]
        if not risky or any(c in self._done or c in self._picks for c in risky):
            return
        options = [o for o in self._allowed_new() if o.candidate in risky]
        options += [self._options.review(c) for c in self._rested if c in risky]
        if option := next(filter(self._fits, options), None):
            self._take(replace(option, cause=Cause.PITFALL))

    def _allowed_new(self) -> list[Option]:
        """Ranks the new problems that could join the day, which are none once the cap is met."""
        return self._new.ranked(self._picks) if self._new.room(self._picks) else []

    def _next_new(self, minutes: int, share: float = _FILLER) -> Option | None:
        return self._best_fitting(self._allowed_new(), minutes, share)

    def _best_fitting(
        self, ranked: list[Option], minutes: int, share: float = _FILLER
    ) -> Option | None:
        good = (option for option in ranked if option.rate >= share * ranked[0].rate)
        return next((option for option in good if self._cost(option) <= minutes), None)

    def _share_out(self, pool: list[PlanCandidate], upkeep: float) -> None:
        """Fills the day by gain. Quick recalls would mostly win, so their claim has a limit."""
        recalls = by_rate(self._options.recall(c) for c in pool if not needs_full_review(c))
        reviews = by_rate(map(self._options.review, filter(self._options.merits_review, pool)))
        due = sum(o.minutes for o in recalls if self._free(o) and self._inputs.due(o.candidate))
        least = min(due, round(_LEAST_UPKEEP * self._inputs.minutes) - self._upkeep_minutes())
        while True:
            ranked = self._allowed_new()
            best_new = self._best_fitting(ranked, self._inputs.minutes)
            bar = best_new.rate if best_new else 0
            wanted = sum(o.minutes for o in recalls if o.rate >= bar and self._free(o))
            claim = max(0, round(upkeep * self._inputs.minutes) - self._upkeep_minutes())
            minutes = self._left - min(claim, max(wanted, least))
            good = (o for o in reviews if o.rate >= _FILLER * bar and self._free(o))
            review = next((o for o in good if self._cost(o) <= minutes), None)
            new = self._best_fitting(ranked, minutes)
            if not (choices := by_rate(filter(None, (new, review)))):
                break
            self._take(choices[0])
        self._fill(o for o in recalls if not self._stood_in_for(o.candidate))

    def _use_spare_minutes(self, early: list[PlanCandidate]) -> None:
        """Turns quick recalls into full reviews, and then brings problems forward."""
        recalled = [
            c
            for c, pick in self._picks.items()
            if pick.kind is ItemKind.RECALL and (c.slug, pick.kind) not in self._inputs.shown
        ]
        for review in by_rate(self._options.review(c) for c in recalled if c.difficulty != "easy"):
            more = review.minutes - self._picks[review.candidate].minutes
            if more <= self._left:
                self._picks[review.candidate], self._left = review, self._left - more
        if self._left > 0:
            self._fill(by_rate(map(self._options.usual, early)))

    def _begin_something(self, mock_minutes: int) -> None:
        """Begins a problem on a day that would else be empty, although it may not be finished."""
        if self._picks or mock_minutes or self._inputs.spent or self._left <= 0:
            return
        if option := self._next_new(self._inputs.minutes + LESSON_MINUTES):
            self._take(option)

    def _upkeep_minutes(self) -> int:
        minutes = sum(pick.minutes for c, pick in self._picks.items() if c.standing)
        for c in self._done:
            if c.standing and c.standing.practice is Practice.RECALL:
                minutes += RECALL_MINUTES[c.difficulty]
            elif c.standing and c.standing.first < self._inputs.today:
                minutes += c.review_minutes
        return minutes

    def _stood_in_for(self, candidate: PlanCandidate) -> bool:
        standing, pattern = candidate.standing, candidate.pattern
        return bool(pattern and standing and standing.sibling_will_do(self._inputs.today)) and any(
            not c.standing and c.pattern == pattern for c in self._picks
        )

    def _has_lesson(self, option: Option) -> bool:
        c = option.candidate
        unread = option.kind is ItemKind.NEW and c.topic in self._inputs.lessons
        return unread and self._new.opens_topic(c, self._picks)

    def _cost(self, option: Option) -> int:
        """Gives its minutes with its lesson. What is longer than a whole day gets a day."""
        return min(option.minutes + LESSON_MINUTES * self._has_lesson(option), self._inputs.minutes)

    def _free(self, option: Option) -> bool:
        return option.candidate not in self._picks

    def _fits(self, option: Option) -> bool:
        return self._free(option) and self._cost(option) <= self._left

    def _fill(self, options: Iterable[Option]) -> None:
        for option in filter(self._fits, options):
            self._take(option)

    def _take(self, option: Option) -> None:
        cost, lesson = self._cost(option), LESSON_MINUTES * self._has_lesson(option)
        if lesson:
            self._lessons[option.candidate] = Option(option.candidate, ItemKind.LEARN, lesson, 0)
        self._picks[option.candidate] = replace(option, minutes=cost - lesson)
        self._left -= cost
