"""The wolf's lines. Each occasion has a first one, "wolf.wakes", and others like it: "wolf.wakes+2"."""

NARRATED = ("wolf.back_to_start", "wolf.run_back")  # released names of what is not his to say


def is_his(phrase: str) -> bool:
    return phrase.startswith("wolf.") and phrase not in NARRATED


def occasion(phrase: str) -> str:
    """The first line of its kind, whose recording stands for all of them."""
    return phrase.partition("+")[0] if is_his(phrase) else phrase
