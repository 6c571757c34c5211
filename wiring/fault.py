"""The one kind of fault that an owner can mend, whether it is in a file, a part or a command."""


class Fault(Exception):
    """What was `found`, and the `fix` if there is one to give. It reads "found; fix"."""

    def __init__(self, found: str = "", fix: str = "") -> None:
        super().__init__(f"{found}; {fix}" if fix else found)
        self.found, self.fix = found, fix
