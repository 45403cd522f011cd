from companion.kit import Refused
from companion.server.doorkeeper import Doorkeeper


def test_a_guesser_waits_a_minute_while_others_still_get_in():
    now = [0]
    doorkeeper = Doorkeeper(lambda: now[0])

    def attempt(address, right):
        try:
            with doorkeeper.attempt(address):
                if not right:
                    raise Refused("", "wrong-code")
        except Refused as refusal:
            return refusal.code
        return "in"

    assert {attempt("guesser", right=False) for _ in range(10)} == {"wrong-code"}
    assert (attempt("guesser", right=True), attempt("guest", right=True)) == ("too-many", "in")
    now[0] = 60_000
    assert attempt("guesser", right=True) == "in"
