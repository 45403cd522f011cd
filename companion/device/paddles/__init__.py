"""Keypads held under the table, so that a secret choice needs no phone. See docs/paddles.md."""

from companion.device.paddles.checkup import Finding, survey, try_out
from companion.device.paddles.protocol import KEYS, Light
from companion.device.paddles.rack import Paddles, PaddleStatus

__all__ = ["KEYS", "Finding", "Light", "PaddleStatus", "Paddles", "survey", "try_out"]
