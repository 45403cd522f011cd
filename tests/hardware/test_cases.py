"""Only that the cases compile. "make -C hardware" renders them and checks that the parts fit."""

import subprocess
from pathlib import Path

import pytest

from tests.programs import need

CASES = Path(__file__).parents[2] / "hardware/cases"


@pytest.mark.parametrize("part", ["tray", "lid", "assembled"])
@pytest.mark.parametrize("case", ["box", "paddle"])
def test_a_case_compiles_without_a_warning_or_a_failed_assertion(case, part, tmp_path):
    need("openscad", "apt install openscad")
    command = ["openscad", "-D", f'part="{part}"', "-o", tmp_path / "part.csg", CASES / f"{case}.scad"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert "WARNING" not in done.stderr
    assert "ERROR" not in done.stderr
    assert "linear_extrude" in (tmp_path / "part.csg").read_text()
