"""Everything that faces Discord: commands, panels, storage and the command line."""

import os

# The matrices of the odds are small. On a busy machine, numpy's threads multiply them far slower than one thread does.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
