"""Commands that are printed for the user to paste into a terminal."""

import re
import shlex
import sys


def command_line(*words: object) -> str:
    """The words as one line, each quoted as this system's shell needs."""
    quote = _quote_for_windows if sys.platform == "win32" else shlex.quote
    return " ".join(quote(str(word)) for word in words)


def _quote_for_windows(word: str) -> str:
    """Double quotes are the only kind that both cmd and PowerShell read.

    `subprocess.list2cmdline` would leave `&`, `(` and `,` bare, which those shells act on.
    """
    if re.fullmatch(r"(?!@)[\w@+=:./\\-]+", word):
        return word
    # A backslash is special only before a quote, the closing one included.
    escaped = re.sub(r'(\\+)(?="|\Z)', r"\1\1", word).replace('"', r"\"")
    return f'"{escaped}"'
