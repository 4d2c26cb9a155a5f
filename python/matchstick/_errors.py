"""What the package raises."""


class InputError(ValueError):
    """Bad input.

    `reason` is the library's `ms_reason`, and `key` names its sentence in locales/errors. `option`
    is the keyword at fault, `line` the line of a file, and `offset` the index of the character in
    the text that was given. Each may be None.
    """

    def __init__(
        self,
        message: str,
        reason: int | None = None,
        offset: int | None = None,
        key: str | None = None,
        option: str | None = None,
        line: int | None = None,
    ) -> None:
        super().__init__(message)
        self.reason, self.offset, self.key = reason, offset, key
        self.option = option and option.replace("-", "_")
        self.line = line or None


class LimitError(InputError):
    """A request past a stated limit, or too large for the memory. It is refused before the work."""


class WrongTypeError(InputError, TypeError):
    """A value of the wrong type, such as a float, or a keyword that the function does not take."""


class TooFewWarning(UserWarning):
    """Fewer puzzles exist than were asked for. All of them were given."""
