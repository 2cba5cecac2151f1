"""Build the site into build/site: python -m tools.site --help"""

import sys
import webbrowser
from argparse import ArgumentParser
from contextlib import suppress
from subprocess import CalledProcessError

from tools.site import ROOT
from tools.site.build import build
from tools.site.serving import server_for

SITE = ROOT / "build" / "site"


def serve(port: int, opens: bool) -> None:
    try:
        server = server_for(SITE, port)
    except OSError as error:
        sys.exit(f'Cannot serve on port {port} ({error.strerror}). Try ARGS="--port {port + 1}".')
    address = f"http://localhost:{server.server_port}/"
    print(f"Serving it at {address} until Ctrl+C.", flush=True)
    if opens:
        webbrowser.open(address)
    with server, suppress(KeyboardInterrupt):
        server.serve_forever()


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--address", default="", help="where it will be published, for previews")
    parser.add_argument("--serve", action="store_true", help="serve it on this machine")
    # A browser keeps the games for each port apart, so it is the same one every time.
    parser.add_argument("--port", type=int, default=1992)
    parser.add_argument("--open", action="store_true", help="open it in the usual browser")
    options = parser.parse_args()
    print("Building the site.", flush=True)
    try:
        build(SITE, options.address)
    except CalledProcessError:
        sys.exit("The build failed, for the reason above.")
    print(f"The site is in {SITE.relative_to(ROOT)}.")
    if options.serve:
        serve(options.port, options.open)


if __name__ == "__main__":
    main()
