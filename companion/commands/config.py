"""companion config [FILE]"""

import argparse
import json
from pathlib import Path

from companion.commands.common import check_data_dir, read_choices
from companion.kits import KITS
from companion.settings import read_settings


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", type=Path, help="default: the file that the box would find")
    parser.add_argument(
        "--data-dir",
        metavar="DIR",
        type=Path,
        help="the saves, to see all that was chosen in the menu too",
    )


def run(args: argparse.Namespace) -> int:
    check_data_dir(args.data_dir)
    if args.file and not args.data_dir:
        in_force = read_settings(KITS, args.file).in_force()
    else:
        choices = read_choices(args.file, args.data_dir)
        # Unasked, the menu's switches stay out of it: scripts rely on seeing the file's.
        in_force = (
            choices.in_force() if args.data_dir else {**choices.settings.in_force(), **choices.house_rules}
        )
    print(json.dumps(in_force, indent=2))
    return 0
