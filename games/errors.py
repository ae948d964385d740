"""The errors that reach a person. Each message is a sentence that names the cause and what to do."""


class RollwrightError(Exception):
    """Something a person can put right. It is shown as its message, never as a traceback."""


class InputError(RollwrightError):
    """A file, photo or request that cannot be used."""


class OptionError(RollwrightError):
    """An option with a value that is not on offer."""


class IllegalActionError(RollwrightError):
    """A well-formed action that the rules forbid now. The state is unchanged."""

    def __init__(self, rule: str, message: str) -> None:
        super().__init__(rule, message)
        self.rule = rule
        self.message = message

    def __str__(self) -> str:
        return self.message
