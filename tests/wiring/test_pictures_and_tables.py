import argparse
import os
import re
from dataclasses import replace
from pathlib import Path
from xml.etree import ElementTree

import pytest
from gpiozero.pins.mock import MockFactory

from companion.commands import wiring as command
from wiring import electrics, header, tables
from wiring.checks import used_pins
from wiring.connections import wires
from wiring.diagram import diagram
from wiring.fault import Fault
from wiring.loading import load, names
from wiring.tomlfile import FileError

DOCS = Path(__file__).parents[2] / "docs"


def words_by_pin(wiring):
    groups = ElementTree.fromstring(diagram(wiring)).findall(".//*[@id]")
    return {int(group.get("id").removeprefix("pin")): list(group.itertext()) for group in groups}


def test_the_header_agrees_with_gpiozero():
    pins = MockFactory().board_info.headers["J8"].pins
    assert {pin: header.label(pin) for pin in header.HEADER} == {n: pin.name for n, pin in pins.items()}


@pytest.mark.parametrize("name", names())
def test_every_pin_in_use_is_drawn_and_listed(name):
    wiring = load(name)
    drawn, table = words_by_pin(wiring), tables.connections(wiring)
    for gpio in used_pins(wiring).values():
        (wire,) = [w for w in wires(wiring) if header.HEADER[w.pin] == gpio and w.kind != "socket"]
        assert {wire.to, f"GPIO{gpio}", str(wire.pin)} <= set(drawn[wire.pin])
        assert re.search(rf"{wire.to} +\| {wire.pin} +\| GPIO{gpio} ", table)


def test_the_dfplayer_listens_to_the_pis_tx_through_a_resistor():
    assert {"DFPlayer: RX", "GPIO14", "1 kΩ"} <= set(words_by_pin(load("talking"))[8])


def test_a_common_anode_goes_to_3v3_with_no_resistor():
    drawn = words_by_pin(replace(load("family"), common_anode=True))
    assert set(drawn[17]) == {"17", "3V3", "Player lamp: long leg", "Buzzer: power"}


def test_a_title_stays_text():
    title = "<script>Zoë & Max</script>"
    assert title in ElementTree.fromstring(diagram(replace(load("family"), title=title))).itertext()


def test_resistors_and_currents_are_within_the_pis_limits():
    assert (electrics.led_ohms("eye_left"), electrics.led_ohms("blue")) == (330, 100)
    assert electrics.loads(load("family"))[1].milliamps == pytest.approx(4 * 3.94 + 2 * 4 + 2.6, abs=0.1)
    assert all(use.milliamps < use.limit for name in names() for use in electrics.loads(load(name)))


@pytest.mark.parametrize("name", names())
def test_the_manuals_diagrams_are_current(name):
    path = DOCS / "img" / f"wiring-{name}.svg"
    assert path.read_text("utf-8") == diagram(load(name)), f"run: companion wiring {name} --svg {path}"


def test_the_manuals_tables_are_current():
    for page, table in (("build.md", tables.parts), ("wiring.md", tables.currents)):
        text = (DOCS / page).read_text("utf-8")
        assert table(load("family-usb")) in text, "paste it from: companion wiring family-usb"


def test_the_manuals_examples_load(tmp_path):
    examples = re.findall(r"```toml\n(.*?)```", (DOCS / "wiring.md").read_text("utf-8"), re.DOTALL)
    assert examples
    for example in examples:
        (tmp_path / "mine.toml").write_text(example, "utf-8")
        assert load(str(tmp_path / "mine.toml")).name == "mine"


def call(*words):
    parser = argparse.ArgumentParser()
    command.add_arguments(parser)
    return command.run(parser.parse_args(words))


@pytest.mark.parametrize("words", [["waveshare"], ["--wiring", "waveshare"]])
def test_the_command_prints_the_tables_and_writes_the_diagram(words, tmp_path, capsys):
    assert call(*words, "--svg", str(tmp_path / "out.svg")) == 0
    assert re.search(r"Button: roll +\| 40 +\| GPIO21", capsys.readouterr().out)
    assert (tmp_path / "out.svg").read_text("utf-8") == diagram(load("waveshare"))


@pytest.mark.parametrize("option", ["--svg", "--breadboard"])
def test_the_command_never_draws_over_a_wiring_file(tmp_path, option):
    mine = tmp_path / "mine.toml"
    mine.write_text('base = "family"')
    with pytest.raises(FileError, match="svg"):
        call("family-usb", option, str(mine))
    assert mine.read_text() == 'base = "family"'


def test_a_buzzers_circuit_is_not_drawn_as_if_it_were_not_there(tmp_path):
    with pytest.raises(Fault, match="family-usb"):
        call("family", "--breadboard", str(tmp_path / "out.svg"))
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("name", [b"caf\xe9.toml", b"caf\x01.toml"])
def test_a_name_that_is_not_text_is_still_drawn(tmp_path, name):
    mine, out = tmp_path / os.fsdecode(name), tmp_path / "out.svg"
    mine.write_text('base = "family-usb"')
    assert call(str(mine), "--svg", str(out)) == 0
    assert "caf?" in ElementTree.parse(out).getroot().itertext()
