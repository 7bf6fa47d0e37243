import json
import subprocess
import sys
from pathlib import Path

import pytest


@pytest.fixture
def command():
    """The installed command, which lies beside this interpreter."""
    return str(Path(sys.executable).with_name("ladders"))


@pytest.fixture
def command_json(command):
    def run(*arguments):
        return json.loads(subprocess.run([command, *arguments, "--json"], capture_output=True).stdout)

    return run
