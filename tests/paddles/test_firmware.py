"""The shipped firmware on real MicroPython, with the test playing the box."""

import os
import time

import pytest

from companion.device.paddles.protocol import KEYS
from tests.paddles.bench import eventually


@pytest.fixture
def pico(plug):
    pico = plug("pico", "e6614c31")
    pico.host.say("HELLO", "s1")
    assert pico.host.expect("PADDLE") == ["s1", "1", "e6614c31"]
    return pico


def keys_until(pico, last, session="s1"):
    """Acknowledge presses up to and including this key."""
    presses = {}
    while last not in presses.values():
        name, number, key = pico.host.expect("KEY")
        if name == session:
            presses[number] = key
            pico.host.say("ACK", name, number)
    return "".join(presses.values())


def test_every_bouncing_key_counts_once_and_in_order(pico):
    pico.press("55" + KEYS)
    assert keys_until(pico, "#") == "55" + KEYS


def test_a_held_key_does_not_repeat_and_a_glitch_is_no_press(pico):
    pico.touch(["1"] * 100 + [""] * 8 + ["2"] + [""] * 8)
    pico.press("#")
    assert keys_until(pico, "#") == "1#"


def test_rolling_from_key_to_key_counts_both_but_a_ghost_never_counts(pico):
    pico.touch(["1"] * 8 + ["12"] * 8 + ["1245"] * 8 + [""] * 8)
    pico.press("#")
    assert keys_until(pico, "#") == "12#"


def test_a_press_is_resent_until_its_own_acknowledgement(pico):
    pico.press("34")
    first = pico.host.expect("KEY")
    pico.host.say("ACK", "s1", "999")
    pico.host.say("ACK", "other", first[1])
    assert [pico.host.expect("KEY") for _ in range(2)] == [first, first]
    assert keys_until(pico, "4") == "34"


def test_a_new_connection_drops_the_presses_of_the_old(pico):
    pico.press("3")
    pico.host.expect("KEY")
    pico.host.say("HELLO", "s2")
    pico.host.expect("PADDLE")
    pico.press("#")
    assert keys_until(pico, "#", session="s2") == "#"


def test_presses_made_while_the_box_is_silent_never_count(pico):
    pico.press("3")
    eventually(lambda: "1" in pico.levels())  # the blink that says "alone"
    pico.press("4")
    time.sleep(0.6)
    pico.host.say("HELLO", "s1")
    pico.host.expect("PADDLE")
    pico.press("#")
    assert keys_until(pico, "#") == "#"


def test_noise_and_an_endless_line_do_not_stop_it(pico):
    os.write(pico.host.fd, bytes(range(256)) + b"x" * 3000 + b"\n")
    pico.host.say("LIGHT", "s1", "waiting")
    assert pico.host.expect("ALIVE") == ["s1"]


def test_locked_is_steady_and_try_again_flickers(pico):
    pico.host.say("LIGHT", "s1", "locked")
    pico.host.expect("ALIVE")
    eventually(lambda: pico.levels().endswith("1"))
    steady = pico.levels()
    time.sleep(0.6)
    assert pico.levels() == steady
    pico.host.say("LIGHT", "s1", "retry")
    eventually(lambda: pico.levels().startswith(steady + "010101"), seconds=1.8)
