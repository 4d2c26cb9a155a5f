"""The tests see a fixed set of fonts, and so do the processes that they start."""

import os

from support import ROOT

os.environ["FONTCONFIG_FILE"] = str(ROOT / "tests" / "fonts.conf")
