"""A probe observes a Python solution while it runs: its lines, its steps or its variables.

Around each case the worker calls the probe's `start(arguments, namespace)`, which returns the
arguments to use, and `stop()`, which returns plain data for `Outcome.observed`.
"""


def probe_class(name: str) -> type:
    """Imports and returns the probe that `Runner.run` names. Most runs need none."""
    match name:
        case "coverage":
            from trainer.judge.harness.probes.coverage import CoverageProbe

            return CoverageProbe
        case "data":
            from trainer.judge.harness.probes.data import DataProbe

            return DataProbe
        case "footprint":
            from trainer.judge.harness.probes.footprint import FootprintProbe

            return FootprintProbe
        case "operands":
            from trainer.judge.harness.probes.operands import OperandsProbe

            return OperandsProbe
        case "profile":
            from trainer.judge.harness.probes.profile import ProfileProbe

            return ProfileProbe
        case "reads":
            from trainer.judge.harness.probes.reads import ReadsProbe

            return ReadsProbe
        case "steps":
            from trainer.judge.harness.probes.steps import StepsProbe

            return StepsProbe
        case "trace":
            from trainer.judge.harness.probes.trace import TraceProbe

            return TraceProbe
    raise ValueError(f"{name!r} is not a probe")
