"""A client for `cordon serve`. It holds no policy: every decision is the gate's."""

from ._client import Gate, Session, Verdict
from ._errors import CordonError, Denied, Unavailable
from ._turn import Entry, Pass, Reply

__all__ = ["CordonError", "Denied", "Entry", "Gate", "Pass", "Reply", "Session", "Unavailable", "Verdict"]
