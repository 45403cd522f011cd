"""The real command, as a process of its own on loopback, and a small client for it."""

import http.client
import json
import re
import subprocess
import sys
from contextlib import closing
from pathlib import Path

ROOT = Path(__file__).parent.parent
COMMAND = [sys.executable, "-m", "companion"]


def run(*arguments, **more):
    return subprocess.run(
        [*COMMAND, *map(str, arguments)], cwd=ROOT, capture_output=True, text=True, timeout=120, **more
    )


class Served:
    def __init__(self, data, *arguments, port=0, command=COMMAND, cwd=ROOT, stderr=None):
        self.data = data
        line = [*command, "serve", "--host", "127.0.0.1", "--port", port, "--data", data, *arguments]
        self.process = subprocess.Popen(list(map(str, line)), cwd=cwd, stdout=subprocess.PIPE, stderr=stderr, text=True)
        ready = re.fullmatch(r"Join at http://127\.0\.0\.1:(\d+)/j/(\w+)\n", self.process.stdout.readline())
        if not ready:
            self.kill()
            raise AssertionError("The server did not say where to join.")
        self.port, self.code = int(ready[1]), ready[2]

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def connect(self):
        return http.client.HTTPConnection("127.0.0.1", self.port, timeout=20)

    def request(self, method, path, body=None, token=None, headers=None):
        """Returns the status, and the body as JSON if it is that."""
        headers = {**({"Authorization": f"Bearer {token}"} if token else {}), **(headers or {})}
        with closing(self.connect()) as connection:
            connection.request(method, path, body if isinstance(body, bytes | None) else json.dumps(body), headers)
            response = connection.getresponse()
            content = response.read()
        return response.status, json.loads(content) if "json" in response.getheader("Content-Type") else content

    def ok(self, method, path, body=None, token=None):
        status, content = self.request(method, f"/api/v1{path}", body, token)
        assert status < 300, content
        return content

    def join(self, name):
        """Returns {"id", "token"}."""
        return self.ok("POST", "/players", {"name": name, "code": self.code})

    def start(self, game, players, **options):
        body = {"game": game, "seats": [player["id"] for player in players], "options": options}
        return self.ok("POST", "/matches", body, players[0]["token"])["id"]

    def frame(self, player=None):
        return self.ok("GET", "/frame", token=player and player["token"])

    def match(self, match_id, player=None):
        return next(match for match in self.frame(player)["matches"] if match["id"] == match_id)

    def move_for(self, match_id, player, offer_id=None, **values):
        """The body of a move: by default the player's first, with the first values."""
        offers = self.match(match_id, player)["offers"]
        offer = next(each for each in offers if each["id"] == offer_id or (not offer_id and each["kind"] == "move"))
        firsts = {field["name"]: _first(field) for field in offer["fields"]}
        return {"offer": offer["id"], "ticket": offer["ticket"], "values": firsts | values}

    def play(self, match_id, player, offer_id=None, **values):
        move = self.move_for(match_id, player, offer_id, **values)
        return self.ok("POST", f"/matches/{match_id}/moves", move, player["token"])


def _first(field):
    values = [option["value"] for option in field.get("options", ())]
    answers = {"one": values and values[0], "many": values[: field.get("min")], "number": field.get("min")}
    return answers.get(field["kind"], "word")
