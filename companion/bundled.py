"""Finds the folders that stand beside the package in a checkout, and inside it in a wheel."""

from pathlib import Path


def folder(name: str) -> Path:
    package = Path(__file__).parent
    installed = package / f"_{name}"
    return installed if installed.is_dir() else package.parent / name
