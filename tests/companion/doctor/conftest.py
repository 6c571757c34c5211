"""A healthy Pi with the service installed, as a scratch root and mock pins, under sudo."""

import json
import os
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import pytest

from companion import cli, settings
from companion.commands import doctor
from companion.doctor import examination, guided, parts, system
from hardware.mock import MockBackend
from wiring import loading

UNIT = Path(__file__).parents[3] / "systemd/companion.service"
FILES = {
    "proc/device-tree/system/linux,revision": "1234",
    "proc/device-tree/model": "Raspberry Pi 4 Model B\0",
    "proc/asound/cards": " 1 [UACDemoV10     ]: USB-Audio - UACDemoV1.0\n",
    "proc/cmdline": "console=tty1 rootwait",
    "boot/firmware/config.txt": "dtparam=i2c_arm=on\ndtparam=i2c_arm_baudrate=400000\n",
    "sys/class/hwmon/hwmon1/name": "rpi_volt\n",
    "sys/class/hwmon/hwmon1/in0_lcrit_alarm": "0\n",
    "etc/passwd": "companion:x:64001:64001::/:\npat:x:64002:64002::/:\n",
    "etc/systemd/system/companion.service": UNIT.read_text(),
    "dev/gpiochip0": "",
    "dev/i2c-1": "",
    "var/lib/companion/games.sqlite": "",
}


class Pi:
    def __init__(self, root, capsys):
        self.root, self._capsys = root, capsys
        self.uid, self.speaker = 0, (True, "no speaker is plugged in", "Plug one in")
        for name, text in FILES.items():
            self.write(name, text)
        # Only root can give files away, so the test's own group stands in for gpio.
        others = "".join(f"{name}:x:6401{n}:\n" for n, name in enumerate(("i2c", "spi", "dialout", "audio")))
        self.write("etc/group", f"gpio:x:{(root / 'dev').stat().st_gid}:\n{others}")
        (root / "var/lib/companion").chmod(0o770)
        self.build()

    def write(self, name, text, mode=0o660):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        path.chmod(mode)

    def edit(self, name, old, new):
        self.write(name, (self.root / name).read_text().replace(old, new))

    def start(self, unit):
        (self.root / "run/systemd/units").mkdir(parents=True)
        (self.root / f"run/systemd/units/invocation:{unit}.service").symlink_to("an id")

    def build(self, name="breadboard", **display):
        """What is really on the pins."""
        wiring = loading.load(name)
        self.pins = MockBackend(replace(wiring, display=replace(wiring.display, **display)))

    def backend(self):
        return self.pins

    def doctor(self, *options):
        status = cli.main(["doctor", *map(str, options)])
        return status, "".join(self._capsys.readouterr())

    def findings(self, *options):
        status, text = self.doctor("--json", *options)
        report = json.loads(text)
        faulty = any(finding["ok"] is False for finding in report["findings"])
        assert (status, report["ok"]) == (int(faulty), not faulty)
        return report["findings"]

    def faults(self, *options):
        faults = [finding for finding in self.findings(*options) if finding["ok"] is False]
        return ["{check}: {found} => {fix}".format(**fault) for fault in faults]


@pytest.fixture
def pi(tmp_path, monkeypatch, capsys):
    pi = Pi(tmp_path, capsys)
    monkeypatch.setattr(doctor, "SYSTEM", system.System(tmp_path))
    monkeypatch.setattr(settings, "BOOT_FOLDERS", [tmp_path / "boot/firmware"])
    me = SimpleNamespace(geteuid=lambda: pi.uid, getegid=lambda: 64002, getgroups=list)
    monkeypatch.setattr(system, "os", SimpleNamespace(**vars(os) | vars(me)))
    monkeypatch.setattr(examination, "PiBackend", lambda: pi.backend())
    monkeypatch.setattr(examination, "diagnose", lambda *_: pi.speaker)
    for module, pause in ((parts, "RISE"), (guided, "RELEASE"), (guided, "BEEP"), (guided, "PRESS")):
        monkeypatch.setattr(module, f"{pause}_SECONDS", 0)
    return pi
