"""The chance to win a battle."""

import os

# The matrices here are small. On a busy machine, numpy's threads multiply them many times slower than one thread does.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
