"""Errors whose message is written for the learner: what happened, where, and what to do next."""


class TrainerError(Exception):
    """Our own failure, or the machine's. It is never the learner's and never changes a grade."""

    exit_code = 3


class InputError(TrainerError):
    """Something that the learner typed or handed over cannot be used."""

    exit_code = 2


class ContentError(TrainerError):
    """A file of a problem or of the teaching material is at fault; the message names it."""


class Cancelled(Exception):
    """The learner stopped the run."""
