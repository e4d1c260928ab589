"""The least that judging can cost: load the cases, call the solution, compare. No child, no limits.

It borrows the harness's drivers, which build nodes from the cases and read them back.
"""

import marshal
import math
import sys
import threading

from trainer.judge.harness.driving import DRIVERS
from trainer.judge.harness.loading import compile_solution


def close(expected, got):
    if type(expected) is list:
        return all(map(close, expected, got))
    return expected == got or math.isclose(expected, got, rel_tol=1e-5, abs_tol=1e-5)


def run(job):
    driver = DRIVERS[job["signature"]["kind"]](
        compile_solution(job["source"]), job["signature"], {}
    )
    for args, expected in job["cases"]:
        got = driver.call(driver.prepare(args), sys.maxsize - 1)
        if job["comparison"] == "any-order-nested":
            got = map(sorted, got)
        if job["comparison"].startswith("any-order"):
            got = sorted(got)
        assert got == expected or close(expected, got)
    finished.set()


if __name__ == "__main__":
    finished = threading.Event()
    sys.setrecursionlimit(10**6)
    threading.stack_size(512 << 20)
    with open(sys.argv[1], "rb") as file:
        thread = threading.Thread(target=run, args=[marshal.loads(file.read())])
    thread.start()
    thread.join()
    sys.exit(not finished.is_set())
