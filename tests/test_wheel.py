"""The built wheel, installed by itself and run from another folder."""

import re
import subprocess
import sys
import sysconfig
import venv

from tests.served import ROOT, Served


def test_the_wheel_serves_the_page_and_plays_from_another_folder(tmp_path):
    def python(*arguments):
        return subprocess.run(arguments, cwd=tmp_path, check=True, capture_output=True, text=True).stdout.strip()

    python(sys.executable, "-m", "build", "--no-isolation", "--wheel", "--outdir", "dist", ROOT)
    venv.create(tmp_path / "venv", symlinks=True)
    alone = tmp_path / "venv" / "bin" / "python"
    (wheel,) = (tmp_path / "dist").glob("*.whl")
    python(sys.executable, "-m", "pip", "--python", alone, "install", "--no-deps", "--no-index", "--no-compile", wheel)
    # The dependencies are borrowed from this environment. Its link to the checkout is not: .pth files do not nest.
    (site,) = (tmp_path / "venv").glob("lib/*/site-packages")
    (site / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    assert python(alone, "-c", "import companion; print(companion.__file__)").startswith(str(site))
    assert (site / "companion" / "_firmware" / "main.py").exists()

    with Served(tmp_path / "data", command=[alone.with_name("companion")], cwd=tmp_path) as served:
        page = served.request("GET", f"/j/{served.code}")[1].decode()
        files = re.findall(r'(?:src|href)="(/static/[^"]+)"', page)
        assert files and {served.request("GET", path)[0] for path in [*files, "/box", "/api/v1/box/screen.png"]} == {
            200
        }
        assert served.ok("GET", "/games/raft/print.pdf").startswith(b"%PDF")
        players = {player["id"]: player for player in map(served.join, ("Ana", "Ben"))}
        raft = served.start("raft", list(players.values()), countdown=0)
        while waiting := served.match(raft)["waiting_for"]:
            served.play(raft, players[waiting[0]])
        assert served.match(raft)["result"]
