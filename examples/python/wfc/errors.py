"""An exception for each way in which a call can fail."""

from ._declarations import Status


class Error(Exception):
    """A failure that the library reported. The message names the cause."""


class BadArgumentError(Error, ValueError):
    """An argument or option is wrong, or does not suit the others."""


class BadDataError(Error, ValueError):
    """A saved model is damaged or of a newer version."""


class OverLimitError(Error, ValueError):
    """The input is past a documented limit."""


class OutOfMemoryError(Error, MemoryError):
    """Memory ran out, or `memory_limit` was reached."""


class CallbackError(Error):
    """A callback failed. The caller gets what the callback raised in place of this."""


class NotSolvedError(Error):
    """There is no solution to give, or none was found."""


BY_STATUS: dict[int, type[Error]] = {
    Status.BAD_ARGUMENT: BadArgumentError,
    Status.BAD_DATA: BadDataError,
    Status.OVER_LIMIT: OverLimitError,
    Status.OUT_OF_MEMORY: OutOfMemoryError,
    Status.IO_FAILED: CallbackError,
    Status.NOT_SOLVED: NotSolvedError,
}
