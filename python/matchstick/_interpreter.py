"""Refuses a Python that the extension would crash. The build runs this too, before it compiles."""

import sys

if sys.implementation.name != "cpython":
    _UNFIT = sys.implementation.name
elif "t" in sys.abiflags:
    _UNFIT = "a free-threaded build"
else:
    _UNFIT = "" if sys.hexversion >= 0x030A0000 else sys.version.split()[0]

if _UNFIT:
    _MESSAGE = f"matchstick needs CPython 3.10 or later with the GIL, and this is {_UNFIT}"
    raise SystemExit(_MESSAGE) if __name__ == "__main__" else ImportError(_MESSAGE)
