"""The overrides file, in which the tool's lines stand beside the user's."""

import re
from collections.abc import Iterable
from pathlib import Path

from loopcost.command import Failure, blaming
from loopcost.reports import Rule

MARK = "# tuned:"
HEADER = [
    f"{MARK} loopcost-tune replaces the lines with this mark, and keeps all",
    f"{MARK} others.  hot(N): 1% of that code's time is worth N bytes."]


def pattern(name: str) -> str:
    """A pattern for NAME, with '?' for what a rule cannot hold."""
    plain = re.sub(r"[^\w./:~{}+\-@$]", "?", name)
    return "".join(c if c.isascii() else "?" * len(c.encode()) for c in plain)


def rule(selectors: str, clauses: str, comment: str) -> str:
    return f"{selectors} {clauses}".ljust(55) + f" {MARK} {comment}"


class OverridesFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        with blaming(path):
            self.original = path.read_bytes() if path.exists() else None
            if b"\0" in (self.original or b""):
                raise Failure("this is no overrides file, or is not saved as "
                              "UTF-8: it holds NUL bytes")
        text = (self.original or b"").decode("utf-8-sig", "surrogateescape")
        self.newline = "\r\n" if "\r\n" in text else "\n"
        kept = [line for line in re.split(r"\r\n?|\n", text)
                if MARK not in line.lower()]
        self.by_hand = "\n".join(kept).strip("\n")
        self.written: list[str] = []

    def write(self, rules: list[str]) -> None:
        """A later rule beats an earlier one, so the user's come last."""
        self.written = rules
        text = "\n".join([*HEADER, *rules, "", self.by_hand]).rstrip("\n")
        self.replace(f"{text}\n".replace("\n", self.newline)
                     .encode("utf-8", "surrogateescape"))

    def is_at(self, path: str) -> bool:
        return Path(path).resolve() == self.path.resolve()

    def has(self, rules: Iterable[Rule]) -> bool:
        """Whether the plugin read RULES from what was last written."""
        read = {each.line: each.clauses for each in rules}
        for number, line in enumerate(self.written, len(HEADER) + 1):
            # The plugin spells its own default without the number.
            if not all(word in line for word in read.get(number, "?").split()):
                return False
        return len(HEADER) + len(self.written) + 1 not in read

    def restore(self) -> None:
        if self.original is None:
            self.path.unlink(missing_ok=True)
        else:
            self.replace(self.original)

    def replace(self, content: bytes) -> None:
        """In one step, so that a full disk loses nothing."""
        target = self.path.resolve()
        draft = target.with_name(f".{target.name}.new")
        with blaming(self.path):
            try:
                draft.write_bytes(content)
                if target.exists():
                    draft.chmod(target.stat().st_mode)
                draft.replace(target)
            finally:
                draft.unlink(missing_ok=True)
