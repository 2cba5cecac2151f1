"""The built site, under a sub-path of a static host, in real Chromium."""

from contextlib import ExitStack, contextmanager
from threading import Thread

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.playing import settled
from tools.set_up import missing_site_packages
from tools.site import PYODIDE
from tools.site.build import build
from tools.site.chromium import launch_options
from tools.site.serving import server_for

PATH = "games/code breaker"
PATIENCE_MS = 60_000

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    if missing := missing_site_packages(testing=True) + ["Node.js"] * (not PYODIDE.exists()):
        pytest.skip(f"The site's tests need {', '.join(missing)}.")
    folder = tmp_path_factory.mktemp("host") / PATH
    build(folder)
    return folder


@contextmanager
def hosting(site):
    with server_for(site.parents[1]) as server:
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield f"http://localhost:{server.server_port}/{PATH.replace(' ', '%20')}/"
        server.shutdown()


@pytest.fixture(scope="session")
def address(site):
    with hosting(site) as address:
        yield address


@pytest.fixture
def host():
    """Serve a copy of the site from a host of its own, which `close` takes away."""
    with ExitStack() as stack:
        stack.serve = lambda site: stack.enter_context(hosting(site))
        yield stack


# Not for the whole session: while Playwright is started, no other event loop can run.
@pytest.fixture(scope="module")
def chromium(site):
    with sync_playwright() as playwright:
        yield playwright.chromium


@pytest.fixture(scope="module")
def browser(chromium):
    with chromium.launch(**launch_options()) as browser:
        yield browser


@pytest.fixture
def faults():
    """Errors in the console, and requests to another origin. Any that are left fail the test."""
    found = []
    yield found
    assert not found


@pytest.fixture
def watch(faults):
    def watch_context(context):
        def note_request(request):
            if not request.url.removeprefix("blob:").startswith(("http://localhost:", "data:")):
                faults.append(request.url)

        context.set_default_timeout(PATIENCE_MS)
        context.on("console", lambda line: line.type == "error" and faults.append(line.text))
        context.on("weberror", lambda error: faults.append(str(error.error)))
        context.on("request", note_request)
        return context

    return watch_context


@pytest.fixture
def device(browser, watch):
    """A browser that has never seen the site. It keeps nothing for offline play unless asked."""
    with ExitStack() as stack:

        def new_device(size=(390, 844), touch=True, locale="en", **options):
            context = browser.new_context(
                viewport={"width": size[0], "height": size[1]},
                has_touch=touch,
                is_mobile=touch,
                locale=locale,
                **{"service_workers": "block"} | options,
            )
            return watch(stack.enter_context(context))

        yield new_device


@pytest.fixture
def visit(device, address):
    """A first visit, once Python is running."""

    def open_page(fragment="", **options):
        page = device(**options).new_page()
        page.goto(address + fragment)
        return settled(page)

    return open_page
