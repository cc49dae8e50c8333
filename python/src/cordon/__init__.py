"""A client for `cordon serve`. It holds no policy: every decision is the gate's."""

from ._client import Gate, Session, Verdict
from ._errors import CordonError, Denied, Unavailable

__all__ = ["CordonError", "Denied", "Gate", "Session", "Unavailable", "Verdict"]
