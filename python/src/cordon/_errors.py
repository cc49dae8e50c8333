class CordonError(Exception):
    """Anything but a permission. `code` is stable: one of the service's, or `usage` or `unavailable`."""

    def __init__(self, message: str, code: str = "usage") -> None:
        super().__init__(message)
        self.message = message
        self.code = code


class Denied(CordonError):
    """The gate said no. `message` is safe to give to the agent, and `rule` is None if no rule matched."""

    def __init__(self, message: str, rule: str | None = None) -> None:
        super().__init__(message, "denied")
        self.rule = rule


class Unavailable(CordonError):
    """The gate is dead, hung or garbled, so nothing is permitted."""

    def __init__(self, message: str) -> None:
        super().__init__(message, "unavailable")
