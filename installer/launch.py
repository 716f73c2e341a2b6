"""Where the frozen app starts."""

import os
import sys

from tdapp.cli.main import main

# The windowed program on Windows has no standard streams, which libraries take for granted.
for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
    if getattr(sys, name) is None:
        setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: PTH123, SIM115

# The loader has read this already. A program that we start, such as the speech server, must not get our libraries.
if sys.platform == "linux":
    os.environ.pop("LD_LIBRARY_PATH", None)
    if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = original

sys.exit(main())
