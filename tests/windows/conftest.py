"""These install the built installer for the account that runs them, and wipe its WordSearch settings."""

import os
import shutil
import subprocess

import pytest

from tests.windows import account, desk


def _end_programs():
    for name in ("WordSearch-gui.exe", "WordSearch.exe", account.SETUP.name):
        subprocess.run(["taskkill", "/f", "/im", name], capture_output=True, timeout=60)


def _forget_settings():
    for folder in (account.SETTINGS, account.USER_DATA):
        shutil.rmtree(folder, ignore_errors=True)


@pytest.fixture(scope="module", autouse=True)
def nothing_installed():
    if not (account.IS_WINE or os.environ.get("CI")):
        pytest.exit("These tests need an account that can be thrown away. Set CI=1 if this is one.", 2)
    account.uninstall()
    yield
    account.uninstall()


@pytest.fixture(autouse=True)
def clear_desk(request):
    _forget_settings()
    failures = request.session.testsfailed
    yield
    if request.session.testsfailed > failures:
        desk.screenshot(f"failed-{request.node.originalname}")
    _end_programs()
