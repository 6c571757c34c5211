"""companion card DIR: put the box on a Pi's SD card, for the Pi to install when it next starts."""

import argparse
import shutil
from pathlib import Path

from companion.card import boot_files, family, project, system
from companion.commands.common import add_wiring_option
from companion.kits import KITS
from companion.saves.files import write_whole
from companion.settings import Settings
from companion.settings.choices import Choices
from companion.voice import making, recordings
from companion.voice.engines import FOR_A_NATURAL_VOICE, NoEngine
from wiring import loading
from wiring.fault import Fault

# The scripts in systemd/ know these names too.
FOLDER = "companion-card"
REPORT = "companion-report.txt"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("boot", metavar="DIR", type=Path, help="the card's drive, which is called bootfs")
    add_wiring_option(parser)
    parser.add_argument(
        "--config", metavar="FILE", type=Path, help="the settings, with any recordings beside them"
    )
    parser.add_argument("--dry-run", action="store_true", help="say what would be done, and write nothing")


def run(args: argparse.Namespace) -> int:
    boot, ours = args.boot, args.boot / FOLDER
    system.check(boot)
    settings = family.settings_for(KITS, boot, args.config)
    wanted = args.wiring or family.wiring_to_name(boot, settings)
    wiring = loading.load(wanted or settings["wiring"])
    edits = family.edits(boot, settings, wanted)
    program = project.files()
    hook = system.hook(boot, program["systemd/card-hook.sh"])

    if (boot / REPORT).is_file():
        summary = (boot / REPORT).read_text("utf-8", "replace").partition("\n\n")[0]
        print(f"The Pi's last report: {summary}\n")
    print(f"The wiring is {wiring.name}, and the settings are {settings.file or 'the defaults'}.")
    if not system.has_wifi(boot):
        print("The Imager was given no Wi-Fi, so the Pi will need a network cable to install the box.")
    if args.dry_run:
        boot_files.apply(edits | hook, dry_run=True)
        print(f"would write the program ({len(program)} files) and the voice in {ours}, and any recordings")
        print("That was a dry run: nothing has changed.")
        return 0

    # Taken away first and put back last, so that the Pi never installs from half a card.
    (ours / "waiting").unlink(missing_ok=True)
    try:
        boot_files.apply(edits, dry_run=False)
        _copy_program(program, ours / "program")
        _make_voice(boot, settings)
        boot_files.apply(hook, dry_run=False)
        (boot / REPORT).unlink(missing_ok=True)
        write_whole(ours / "waiting", b"The Pi installs the box when it next starts.\n")
    except (Fault, OSError) as error:
        raise Fault(str(error), "the card is NOT ready until this has run to its end") from None
    print(
        "\nThe card is ready. Eject it, put it in the Pi, switch on, and wait for the wolf.\n"
        f"If he has not come in half an hour, put the card back in this computer and read {REPORT}."
    )
    return 0


def _copy_program(program: dict[str, bytes], folder: Path) -> None:
    if folder.exists():
        shutil.rmtree(folder)
    for name in making.progress("the program", list(program)):
        write_whole(folder / name, program[name])


def _make_voice(boot: Path, settings: Settings) -> None:
    words, on_card = Choices(settings, {}).words(), boot_files.settings_file(boot)
    folder = recordings.Recordings(on_card).folder or boot / recordings.FOLDER
    # Those on the card too, since a phone's recordings may have been put straight there.
    unused = {
        line for file in (settings.file, on_card) for line in making.export_recordings(file, folder, words)
    }
    for line in sorted(unused):
        print(line)
    try:
        making.make_all(boot / FOLDER / "voice", words)
    except NoEngine:
        print("This computer has no speech program, so the Pi will make the voice. It will be a ROBOT'S.")
        print(f"For a natural one, {FOR_A_NATURAL_VOICE}.")
