#!/usr/bin/python3 -B
"""Runs the tests of this folder, or those named. Only the system's Python has the bindings of AT-SPI."""

import sys
import unittest
from pathlib import Path

if __name__ == "__main__":
    names = sys.argv[1:] or sorted(path.stem for path in Path(__file__).parent.glob("test_*.py"))
    unittest.main(module=None, argv=[sys.argv[0], "--verbose", *names])
