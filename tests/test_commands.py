import json
import signal

import pytest

from tests.served import Served, run


def one_line_from(*arguments):
    done = run(*arguments)
    assert done.returncode == 1
    (line,) = done.stderr.splitlines()
    return line


def serving(data, port=0):
    return "serve", "--host", "127.0.0.1", "--port", port, "--data", data


def test_a_port_in_use_and_a_second_copy_each_get_one_line(served, tmp_path):
    assert f"Port {served.port} is in use" in one_line_from(*serving(tmp_path / "other", served.port))
    assert "already running" in one_line_from(*serving(served.data))


def test_an_unwritable_data_folder_gets_one_line(tmp_path):
    (tmp_path / "file").touch()
    assert "Cannot write to" in one_line_from(*serving(tmp_path / "file" / "data"))


def test_sigterm_ends_the_service_cleanly_even_with_a_stream_open(served):
    connection = served.connect()
    connection.request("GET", "/api/v1/events")
    response = connection.getresponse()
    served.process.send_signal(signal.SIGTERM)
    assert served.process.wait(20) == 0 and response.read().startswith(b"data: ")
    connection.close()


def test_a_kill_right_after_any_accepted_move_loses_nothing(tmp_path):
    served = Served(tmp_path)
    try:
        players = {player["id"]: player for player in map(served.join, ("Ana", "Ben"))}
        raft = served.start("raft", list(players.values()), countdown=0, cards="real", custom_river="~~~ #.# ... ...")
        for left, right in [("2", "1"), ("1", "1"), ("1", "1")]:
            cards = {"p1": left, "p2": right}
            while cards or served.match(raft, players["p1"])["offers"][0]["id"] == "steer":
                player, card = cards.popitem() if cards else ("p1", None)
                accepted = served.play(raft, players[player], **({"card": card} if card else {}))
                served.kill()
                served = Served(tmp_path)
                assert served.frame(players[player]) == accepted
        assert served.match(raft)["result"]
    finally:
        served.kill()


def test_simulate_gives_the_same_figures_for_the_same_seed():
    first, second = (run("simulate", "raft", "--games", 20, "--seed", 7, "--json").stdout for _ in range(2))
    summary = json.loads(first)
    assert first == second and (summary["games"], summary["finished"]) == (20, 20)
    assert summary["win_rate"] == summary["endings"]["home"] / 20


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("simulate", "chess"), 'no game called "chess"'),
        (("simulate", "raft", "--players", 3), "is for 2 players"),
        (("simulate", "raft", "--option", "markers=0"), "from 1 to 9"),
        (("print", "timer", "--out", "unwritten.pdf"), "nothing to print"),
        (("print", "raft", "--out", "no/such/folder.pdf"), "Cannot write"),
    ],
)
def test_a_bad_argument_gets_one_line(arguments, message):
    assert message in one_line_from(*arguments)
