"""The `pascaline` command."""

import signal
import sys

from . import _engine


def main() -> int:
    """Run the program on the command line's words, and return its exit status."""
    # The program handles Ctrl-C itself where it needs to, and is otherwise ended by it.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    return _engine.main(sys.argv[1:])


if __name__ == "__main__":
    sys.exit(main())
