import json
import subprocess

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.device.paddles.protocol import Reader, Session, WrongVersion, encode
from tests.paddles.bench import FIRMWARE, micropython

VECTORS = json.loads((FIRMWARE / "vectors.json").read_text())
GOOD, BAD = VECTORS["good"], VECTORS["bad"]

READ_VECTORS = """
import json, sys, lines
vectors = json.load(sys.stdin)
reader = lines.Reader()
def read(line):
    return [words for words in (reader.take(bytes([byte])) for byte in (line + "\\n").encode()) if words]
print(json.dumps({
    "bad": [read(vector["line"]) for vector in vectors["bad"]],
    "read": [read(vector["line"]) for vector in vectors["good"]],
    "written": [lines.encode(*vector["words"]).decode() for vector in vectors["good"]],
}))
"""


def test_the_firmware_agrees_with_the_vectors():
    with (FIRMWARE / "vectors.json").open() as vectors:
        output, _ = micropython("-c", READ_VECTORS, stdin=vectors, stdout=subprocess.PIPE).communicate()
    assert json.loads(output) == {
        "bad": [[] for _ in BAD],
        "read": [[vector["words"]] for vector in GOOD],
        "written": [vector["line"] + "\n" for vector in GOOD],
    }


@pytest.mark.parametrize("vector", GOOD, ids=lambda vector: vector["words"][0])
def test_the_box_reads_and_writes_a_good_line(vector):
    line = vector["line"].encode() + b"\n"
    assert encode(*vector["words"]) == line
    assert Reader().feed(line) == [vector["words"]]


@pytest.mark.parametrize("vector", BAD, ids=lambda vector: vector["why"])
def test_the_box_drops_a_bad_line(vector):
    assert Reader().feed(vector["line"].encode() + b"\n") == []


@given(noise=st.binary(max_size=300), size=st.integers(1, 50))
def test_a_line_after_noise_is_read_however_the_bytes_are_split(noise, size):
    stream, reader = noise + b"\r\n" + encode("ALIVE", "x"), Reader()
    heard = [words for at in range(0, len(stream), size) for words in reader.feed(stream[at : at + size])]
    assert heard == [["ALIVE", "x"]]


@pytest.fixture
def keys():
    return []


@pytest.fixture
def session(keys):
    session = Session(keys.append)
    session.receive(encode("PADDLE", session.name, "1", "aa"))
    return session


def test_a_resent_press_is_acknowledged_again_and_counts_once(session, keys):
    line = encode("KEY", session.name, "7", "3")
    assert session.receive(line + line) == encode("ACK", session.name, "7") * 2
    session.receive(encode("KEY", session.name, "8", "3") + line)
    assert keys == ["3", "3"]


def test_a_press_from_an_earlier_connection_never_counts(session, keys):
    assert session.receive(encode("KEY", "0ld", "7", "3")) == b""
    assert keys == []


@pytest.mark.parametrize("rest", [["x", "3"], ["-1", "3"], ["1", "12"], ["1", ""], ["1"], ["1", "3", "3"]])
def test_a_senseless_press_never_counts(session, keys, rest):
    session.receive(encode("KEY", session.name, *rest))
    assert keys == []


def test_an_echo_is_not_a_paddle():
    session = Session(print)
    session.receive(session.hello() + session.light("off"))
    assert (session.serial, session.lines_heard) == (None, 0)


def test_another_version_is_named():
    session = Session(print)
    with pytest.raises(WrongVersion, match="protocol 2"):
        session.receive(encode("PADDLE", session.name, "2", "aa"))
