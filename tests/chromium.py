"""Finds a Chromium for the browser tests. Run as a script, it installs one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
FONT = "fonts-liberation"


def find(playwright):
    own = playwright.chromium.executable_path
    return next(filter(None, map(shutil.which, NAMES)), own if Path(own).exists() else None)


def works():
    with sync_playwright() as playwright:
        path = find(playwright)
    return path and subprocess.run([path, "--version"], capture_output=True).returncode == 0


def install():
    subprocess.run([sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"])
    if not works() and shutil.which("apt-get"):
        apt = ["apt-get"] if os.geteuid() == 0 else ["sudo", "apt-get"]
        subprocess.run([*apt, "update", "-qq"])
        subprocess.run([*apt, "install", "-y", "-qq", "--no-install-recommends", "chromium", FONT])


if __name__ == "__main__" and not works():
    install()
    if not works():
        sys.exit("The tests need Chromium, and it could not be installed. Put one on PATH.")
