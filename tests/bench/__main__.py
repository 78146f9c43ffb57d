"""Runs the benchmarks: `./test bench [NAME...]`. It exits with 1 if one misses a target or fails."""

import sys
import traceback
from argparse import ArgumentParser
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

from tests.bench import benchmarks, figures_of


def passes(name):
    """Each runs in a fresh process, so that none inherits the caches or the memory of another."""
    print(name, flush=True)
    try:
        with ProcessPoolExecutor(1, get_context("spawn")) as process:
            figures = process.submit(figures_of, name).result()
    except Exception:
        traceback.print_exc()
        return False

    print(*figures, sep="\n", flush=True)
    return not any(figure.missed for figure in figures)


def main():
    known = benchmarks()
    parser = ArgumentParser(prog="./test bench", description="Print each figure beside its target.")
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"some of {', '.join(known)}; by default all")
    names = parser.parse_args().names or known

    if unknown := [name for name in names if name not in known]:
        parser.error(f"no benchmark is called {', '.join(unknown)}; there are {', '.join(known)}")

    if failed := [name for name in names if not passes(name)]:
        sys.exit(f"Missed or failed: {', '.join(failed)}")


if __name__ == "__main__":
    main()
