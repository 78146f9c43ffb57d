"""Which Pythons `./run` takes. Each one here only poses as such, and stops when it is asked for an environment."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

INSTALL = Path(__file__).parents[1] / "requirements/install"
POSER = """#!{python}
import sys
sys.version_info, sys.maxsize = {version}, 2 ** ({bits} - 1) - 1
exec(sys.argv[2]) if sys.argv[1] == "-c" else sys.exit("Taken")
"""


@pytest.mark.parametrize(
    ("name", "version", "bits", "outcome"),
    [
        ("python3", (3, 11, 0), 64, "Taken"),
        ("python3.15", (3, 15, 2), 64, "Taken"),
        ("python3", (3, 10, 9), 64, "found 64-bit Python 3.10."),
        ("python3", (3, 16, 0), 64, "found 64-bit Python 3.16."),
        ("python3", (3, 13, 0), 32, "found 32-bit Python 3.13."),
    ],
)
def test_only_a_python_with_wheels_for_every_pin_is_taken(tmp_path, name, version, bits, outcome):
    (tmp_path / "requirements").mkdir()
    script = shutil.copy(INSTALL, tmp_path / "requirements")
    (tmp_path / name).write_text(POSER.format(python=sys.executable, version=version, bits=bits))
    (tmp_path / name).chmod(0o700)
    for tool in ("dirname", "cat", "rm"):
        (tmp_path / tool).symlink_to(shutil.which(tool))

    result = subprocess.run([script], env={"PATH": str(tmp_path)}, capture_output=True, text=True, check=False)

    assert outcome in result.stderr
