"""What a check reports."""

import textwrap
from dataclasses import dataclass

from wiring.fault import Fault

MARKS = {True: "ok", False: "FAULT", None: "-"}
WIDTH, INDENT = 100, 16
ANY_FIX = "put that right, then run this again"


@dataclass(frozen=True)
class Finding:
    check: str
    ok: bool | None  # None: it could not be checked
    found: str
    fix: str = ""
    in_wiring_file: bool = False  # the fix is a line to write there

    def as_json(self) -> dict[str, object]:
        return {"check": self.check, "ok": self.ok, "found": self.found, "fix": self.fix}

    def __str__(self) -> str:
        """A fix is never wrapped, so that its commands can be copied."""
        heading, margin = f"{MARKS[self.ok]:6}{self.check}".ljust(INDENT), " " * INDENT
        found = textwrap.fill(
            self.found, WIDTH, initial_indent=heading, subsequent_indent=margin, break_on_hyphens=False
        )
        return f"{found}\n{textwrap.indent(f'Fix: {self.fix}', margin)}" if self.fix else found


def from_fault(check: str, fault: Fault) -> Finding:
    found = str(fault).removesuffix(f"; {fault.fix}")  # with the file and the place, if it has them
    return Finding(check, False, found, fault.fix or ANY_FIX)
