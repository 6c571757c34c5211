"""Our display path against stock luma, and the box against a bare import, side by side in one run.

python -m bench.speed [PART ...]
"""

import platform
import sys
import tempfile
from pathlib import Path

from bench import frames, live, pace, process, slow, talk

PARTS = {"pace": pace, "talk": talk, "frames": frames, "live": live, "slow": slow, "process": process}


def main():
    print(f"{platform.machine()}, Python {platform.python_version()}\n")
    print("| Measure | Result | Target | |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as scratch:
        for part in [PARTS[name] for name in sys.argv[1:] or PARTS]:
            for measure, result, target, met in part.measure(Path(scratch, part.__name__)):
                print(f"| {measure} | {result} | {target} | {'met' if met else '**missed**'} |", flush=True)


if __name__ == "__main__":
    main()
