"""Finds the programs that the tests drive. Run as a script, it installs those that are missing."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

#: The headless shell is the lightest.
CHROMIUMS = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
)
FONT = "fonts-liberation"


def chromium(playwright):
    own = playwright.chromium.executable_path
    return next(filter(None, map(shutil.which, CHROMIUMS)), own if Path(own).exists() else None)


def chromium_works():
    with sync_playwright() as playwright:
        path = chromium(playwright)
    return path and subprocess.run([path, "--version"], capture_output=True).returncode == 0


def calc_works():
    """LibreOffice can be there without Calc. It then converts nothing, and yet exits with 0."""
    if not shutil.which("soffice"):
        return False
    with TemporaryDirectory() as folder:
        Path(folder, "one.csv").write_text("1\n")
        profile = f"-env:UserInstallation={Path(folder).as_uri()}"
        command = ["soffice", profile, "--convert-to", "xlsx", "one.csv"]
        subprocess.run(command, cwd=folder, capture_output=True)
        return Path(folder, "one.xlsx").exists()


def missing_readers():
    """Debian's packages for the programs that open the downloads, or run the site's modules."""
    found = {"r-base-core": shutil.which("Rscript"), "libreoffice-calc-nogui": calc_works()}
    found["nodejs"] = shutil.which("node")
    return [package for package, works in found.items() if not works]


def apt_install(*packages):
    if shutil.which("apt-get"):
        apt = ["apt-get"] if os.geteuid() == 0 else ["sudo", "apt-get"]
        subprocess.run([*apt, "update", "-qq"])
        subprocess.run([*apt, "install", "-y", "-qq", "--no-install-recommends", *packages])


def install():
    if not chromium_works():
        subprocess.run([sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"])
    for name in CHROMIUMS[:2]:
        if not chromium_works():
            apt_install(name, FONT)
    if packages := missing_readers():
        apt_install(*packages)


if __name__ == "__main__":
    install()
    if missing := missing_readers() + ([] if chromium_works() else ["chromium"]):
        sys.exit(f"The tests need {', '.join(missing)}. Put what is missing on PATH.")
