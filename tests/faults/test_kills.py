import sqlite3
from contextlib import closing

import pytest

from companion.data_folder import DATABASE
from tests.faults.soak import Soak
from tests.served import Served, run


def test_kills_at_random_instants_lose_no_accepted_move(tmp_path):
    soak = Soak(tmp_path, seed=1)
    soak.run(kills=6, games_a_life=2)
    assert soak.keys


def test_the_soak_notices_a_lost_move(tmp_path):
    soak = Soak(tmp_path, seed=1)
    soak.served.start("raft", soak.players[:2])
    soak._move(soak.served.frame()["matches"][0])
    soak.served.kill()
    with closing(sqlite3.connect(tmp_path / DATABASE)) as database, database:
        database.execute("DELETE FROM steps WHERE step = 2")
    with Served(tmp_path) as soak.served, pytest.raises(AssertionError, match="raft lost a move"):
        soak._check()


@pytest.mark.parametrize(
    "damaged", [slice(0, 100), slice(4096, 8192), slice(8192, 12288)], ids=["head", "notes", "matches"]
)
def test_a_damaged_database_is_reported_in_one_line_and_left_untouched(evening, damaged):
    evening.start("raft", evening.join("Ana", "Ben"))
    evening.journal.close()
    content = bytearray(evening.path.read_bytes())
    content[damaged] = b"\xa5" * (damaged.stop - damaged.start)
    evening.path.write_bytes(content)
    done = run("serve", "--host", "127.0.0.1", "--port", 0, "--data", evening.path.parent)
    (line,) = done.stderr.splitlines()
    assert done.returncode == 1 and "is damaged" in line and evening.path.read_bytes() == content
