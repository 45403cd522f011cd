from companion.kit import Refused
from companion.server.doorkeeper import Doorkeeper


def attempt(doorkeeper, address, right):
    try:
        with doorkeeper.attempt(address):
            if not right:
                raise Refused("", "wrong-code")
    except Refused as refusal:
        return refusal.code
    return "in"


def test_a_guesser_waits_a_minute_while_others_still_get_in():
    now = [0]
    doorkeeper = Doorkeeper(lambda: now[0])
    assert {attempt(doorkeeper, "guesser", right=False) for _ in range(10)} == {"wrong-code"}
    assert [attempt(doorkeeper, who, right=True) for who in ("guesser", "guest")] == ["too-many", "in"]
    now[0] = 60_000
    assert attempt(doorkeeper, "guesser", right=True) == "in"


def test_a_guesser_gains_little_by_changing_address():
    doorkeeper = Doorkeeper(lambda: 0)
    answers = [attempt(doorkeeper, f"address {number}", right=False) for number in range(101)]
    assert answers == ["wrong-code"] * 100 + ["too-many"]
