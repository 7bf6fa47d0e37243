"""The `ladders` command, which `python -m ladders` runs too."""

import signal
import sys

from . import _engine


def main() -> int:
    """Run the command on this process's arguments, and give its exit status."""
    # Python's handler would hold Ctrl-C back until the command had finished.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    return _engine.run_command(["ladders", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
