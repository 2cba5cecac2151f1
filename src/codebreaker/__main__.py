"""The `codebreaker` command."""

import sys


def main() -> None:
    from codebreaker.cli.app import run

    sys.exit(run(sys.argv[1:]))


if __name__ == "__main__":
    main()
