"""This module writes the files of a new problem of the learner's own, for `trainer new`."""

import json
import os
import re
from pathlib import Path
from tempfile import TemporaryDirectory

from trainer.catalog.teaching import topics
from trainer.errors import InputError, writing
from trainer.paths import own_problems_dir

_LONGEST_TITLE = 100
_PROBLEM = """\
slug = "{slug}"
title = {title}
difficulty = "{difficulty}"  # easy, medium or hard
topic = "{topic}"
# exact, any-order, any-order-nested (order is free at both levels) or tolerance
comparison = "exact"

# solution.py gives the answers. Without a generator, more inputs are derived from these, and
# keep what they all have in common. So let them differ in every way that the problem allows.
[[example]]
input = "nums = [3,1,2]"
# output = "6"  # optional: `trainer check` then holds solution.py to it

[[example]]
input = "nums = [-5]"

[[example]]
input = "nums = [4,0,9,4]"
"""
_FILES = {
    "statement.md": "Replace this with your problem: return the sum of `nums`.\n",
    "solution.py": """\
# The reference. The problem's signature is read from these annotations.
class Solution:
    def total(self, nums: list[int]) -> int:
        return sum(nums)
""",
    "cases.py": """\
# All of this is optional. `trainer show PROBLEM --inputs` lists the inputs that are judged.
#
# To derive no inputs from the examples:
#
# COUNT = 0
#
# To rule out inputs that break a promise of the statement:
#
# from trainer.catalog.inputs import require
#
# def validate(nums):
#     require(len(nums) > 0, "nums may not be empty")
#
# To make 240 inputs yourself in place of the derived ones, with sizes from 1 to 10, a generator.
# It returns a tuple, with a value for each parameter.
#
# def generate(rng, size):
#     return ([rng.randint(-9, 9) for _ in range(size)],)
""",
}


def slug_for(title: str) -> str:
    return "-".join(re.findall(r"[^\W_]+", title.lower()))


def scaffold(title: str, topic: str, difficulty: str) -> Path:
    """Writes a problem that works as it is, for the learner to rewrite. It overwrites nothing."""
    title = " ".join(title.split())
    slug = slug_for(title)
    if not slug or len(title) > _LONGEST_TITLE or not title.isprintable():
        raise InputError(f"A title needs a letter or a digit, and at most {_LONGEST_TITLE} in all.")
    if topic not in topics():
        raise InputError(f"{topic!r} is not one of the topics: {', '.join(topics())}.")
    quoted = json.dumps(title, ensure_ascii=False)
    toml = _PROBLEM.format(slug=slug, title=quoted, topic=topic, difficulty=difficulty)
    folder = own_problems_dir() / slug.replace("-", "_")
    if os.path.lexists(folder):
        raise InputError(f"{folder} exists already. Edit it, or choose another title.")
    with writing(folder):
        folder.parent.mkdir(parents=True, exist_ok=True)
        # The folder appears whole or not at all. The catalogue skips a name with a leading dot.
        with TemporaryDirectory(prefix=".", dir=folder.parent) as scratch:
            draft = Path(scratch, folder.name)
            draft.mkdir()
            for name, text in {**_FILES, "problem.toml": toml}.items():
                (draft / name).write_text(text, encoding="utf-8")
            draft.rename(folder)
    return folder
