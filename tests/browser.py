"""The built site in real Chromium, served under a path prefix."""

import threading
from contextlib import contextmanager

import pytest
from playwright.sync_api import sync_playwright

import programs
from oddsbook.serve import site_server

#: Chromium would otherwise emulate one.
NO_GRAPHICS_CARD = ["--disable-gpu", "--disable-software-rasterizer"]
#: A request to any other host fails, and so is an error in the console.
NO_OTHER_HOST = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"


@pytest.fixture(scope="session")
def html(project):
    return project / "build/html"


@contextmanager
def served(folder):
    """A browser may keep the files, as on a real host. Pages then open sooner."""
    with site_server(folder, port=0, caching="max-age=600") as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


@pytest.fixture(scope="session")
def address(html, tmp_path_factory):
    root = tmp_path_factory.mktemp("host")
    (root / "some").mkdir()
    (root / "some/prefix").symlink_to(html)
    with served(root) as host:
        yield f"{host}some/prefix/"


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        path = programs.chromium(playwright)
        assert path, "These tests need Chromium: 'make test' installs one."
        yield playwright.chromium.launch(
            executable_path=path, args=[*NO_GRAPHICS_CARD, NO_OTHER_HOST]
        )


@contextmanager
def phone(browser, address, **options):
    """A page whose addresses are relative to the site's root, and what has gone wrong in it."""
    troubles = []
    screen = {"viewport": {"width": 360, "height": 740}, "has_touch": True}
    screen["service_workers"] = "block"  # A test could not hold up what a worker has stored.
    with browser.new_context(
        base_url=address, reduced_motion="reduce", **screen | options
    ) as context:
        page = context.new_page()
        page.set_default_timeout(10_000)
        page.on("pageerror", lambda error: troubles.append(error))
        page.on("console", lambda note: note.type == "error" and troubles.append(note.text))
        yield page, troubles
    assert troubles == []


@pytest.fixture(scope="session")
def shared_phone(browser, address):
    """Opening a page takes longer than most tests do."""
    with phone(browser, address) as (page, troubles):
        page.add_init_script("try { localStorage.clear() } catch {}")  # It holds the colour scheme.
        yield page, troubles


@pytest.fixture
def troubles(shared_phone):
    """A test that expects something to go wrong clears this."""
    _, found = shared_phone
    yield found
    left, found[:] = list(found), []
    assert left == []


@pytest.fixture
def page(shared_phone, troubles):
    page, _ = shared_phone
    yield page
    page.unroute_all()
    page.emulate_media(color_scheme="light", media="null")


@pytest.fixture
def new_page(browser, address):
    """A page with nothing in its cache."""
    with phone(browser, address) as (page, _):
        yield page
