"""Pixels for the 128 by 64 screen. Nothing here knows of hardware, or reads a clock."""
