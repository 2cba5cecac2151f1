"""The `codebreaker` command."""

import os
import sys

from codebreaker.desktop.preflight import NoWindowError, has_display


def main() -> None:
    arguments = sys.argv[1:]
    # The shell sets this when it asks for completions, and passes no arguments.
    is_for_command_line = arguments or "_CODEBREAKER_COMPLETE" in os.environ
    if is_for_command_line or not has_display():
        from codebreaker.cli.app import run

        sys.exit(run(arguments if is_for_command_line else ["play"]))

    # Straight to the window: loading the command line would double the wait for it.
    from codebreaker.desktop.launch import open_window

    try:
        sys.exit(open_window())
    except NoWindowError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
