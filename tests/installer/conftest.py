import sys
from pathlib import Path

# The scripts import each other by name, as they do when one is run.
sys.path.append(str(Path(__file__).parents[2] / "installer"))
