"""The `codebreaker` command."""

import sys

from codebreaker.desktop.preflight import NoWindowError, has_display


def main() -> None:
    arguments = sys.argv[1:]
    if arguments or not has_display():
        from codebreaker.cli.app import run

        sys.exit(run(arguments or ["play"]))

    # Straight to the window: loading the command line would double the wait for it.
    from codebreaker.desktop.launch import open_window

    try:
        sys.exit(open_window())
    except NoWindowError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
