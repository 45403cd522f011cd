"""Finds the outside programs that some tests need."""

import os
import shutil

import pytest


def need(name, how_to_get_it):
    """The program's path. Without it the test is skipped, except under CI, where it fails."""
    if path := shutil.which(name):
        return path
    message = f"{name} is not installed: {how_to_get_it}"
    return pytest.fail(message) if os.environ.get("CI") else pytest.skip(message)
