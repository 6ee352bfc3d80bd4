"""Says how long a long run will take."""

from ..rules.wording import counted

_WATCHED, _LONG = 5.0, 60.0  # seconds: before an estimate, and left for one to be worth saying
_UNITS = (("day", 86_400), ("hour", 3_600), ("minute", 60))


class TimeLeft:
    def __init__(self, total: float) -> None:
        self.left, self.done, self.since = total, 0.0, None
        self.next_notice = _WATCHED

    def notice(self, done: float, now: float) -> str:
        """A sentence now and then. The first result may wait for compiling, so is not timed."""
        self.left -= done
        if self.since is None:
            self.since = now if done else None
            return ""
        self.done += done
        if (spent := now - self.since) < self.next_notice or not self.done:
            return ""
        self.next_notice = 10 * spent
        if (seconds := self.left * spent / self.done) < _LONG:
            return ""
        unit, size = next((one for one in _UNITS if seconds >= 2 * one[1]), _UNITS[-1])
        left = counted(round(seconds / size), unit)
        return f"About {left} left at this pace. Fewer fights take less time, and Ctrl-C stops it."
