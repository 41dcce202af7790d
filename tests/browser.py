"""Drives the sandbox in chromium.

python -m tests.browser out.png "/kan hand:1112444p111222z tile:1p riichi:true" "click Why?"

The steps are "/command …", "click LABEL", "choose ENTRY", "as admin", or any other text to send.
"""

import os
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager, suppress
from tempfile import TemporaryDirectory

import click
from playwright.sync_api import TimeoutError as PlaywrightTimeout
from playwright.sync_api import sync_playwright

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")


class Browser:
    """`page` is Playwright's, for whatever is not here."""

    def __init__(self, page):
        self.page = page
        self.timeline = page.locator("#channel-message-list")
        self.composer = page.locator("#channel-composer-input")

    def _settle(self):
        self.page.wait_for_function(
            "() => window.simcordPreview?.ready && !window.simcordPreview.pendingAction"
        )

    @contextmanager
    def _acting(self):
        with self.page.expect_response(lambda response: "/api/action" in response.url):
            yield
        self._settle()

    def command(self, text):
        """Types a command as Discord copies it: `/ruleset use preset:tenhou`."""
        name, *options = re.split(r" +([a-z_]+):", text)
        self.composer.fill(name)
        self.page.locator(".command-entry").filter(has=self.page.get_by_text(name, exact=True)).click()
        for option, value in zip(options[::2], options[1::2], strict=True):
            self._fill(option, value)
        with self._acting():
            self.page.locator("#send-message").click()

    def _fill(self, option, value):
        is_file = option in ("picture", "file")
        field = self.page.locator('input[type="file"]' if is_file else f'input[data-option="{option}"]')
        if not field.count():
            self.page.locator(".command-ghost").click()
            self.page.locator(f'.command-popup [data-value="{option}"]').click()
        (field.set_input_files if is_file else field.fill)(value)

    def say(self, text):
        self.composer.fill(text)
        with self._acting():
            self.composer.press("Enter")

    def click(self, label):
        """The last button with this label."""
        with self._acting():
            self.page.get_by_role("button", name=label, exact=True).last.click()

    def choose(self, entry):
        """From the last menu that has this entry."""
        option = self.page.locator(".option-label").and_(self.page.get_by_text(entry, exact=True))
        menu = self.timeline.locator(".preview-select").filter(has=option).last
        # simcord reloads every picture when a menu opens, and closes the menu if they push it off the screen.
        with self._acting():
            for _ in range(8):
                if not menu.locator(option).is_visible():
                    menu.get_by_role("combobox").click()
                with suppress(PlaywrightTimeout):
                    menu.locator(option).click(timeout=1500)
                    break

    def act_as(self, name):
        with self._acting():
            self.page.locator("#viewer-picker").select_option(label=name)

    def screenshot(self, path):
        self.page.locator("#channel-timeline").evaluate(
            "element => element.scrollTo(0, element.scrollHeight)"
        )
        self.page.locator("#preview-app").screenshot(path=path)


@contextmanager
def open_browser(width=900, height=900, scale=1):
    """Starts `shinpan sandbox` and opens its page."""
    command = [sys.executable, "-m", "bot.cli", "sandbox", "--no-browser"]
    # A terminated sandbox cannot remove its scratch database, so it gets a folder that we remove.
    with (
        TemporaryDirectory() as scratch,
        subprocess.Popen(
            command, stdout=subprocess.PIPE, encoding="utf-8", env=os.environ | {"TMPDIR": scratch}
        ) as sandbox,
    ):
        try:
            url = re.search(r"http\S+", sandbox.stdout.readline())
            assert url, "the sandbox did not start"
            with sync_playwright() as playwright:
                chromium = playwright.chromium.launch(executable_path=CHROMIUM)
                page = chromium.new_page(
                    viewport={"width": width, "height": height}, device_scale_factor=scale
                )
                page.set_default_timeout(15_000)
                page.goto(url[0])
                browser = Browser(page)
                browser._settle()
                yield browser
        finally:
            sandbox.terminate()


@click.command(help=__doc__)
@click.option("--width", default=900)
@click.option("--height", default=900)
@click.option("--scale", default=1)
@click.argument("picture")
@click.argument("steps", nargs=-1)
def main(width, height, scale, picture, steps):
    with open_browser(width, height, scale) as browser:
        verbs = {"click": browser.click, "choose": browser.choose, "as": browser.act_as}
        try:
            for step in steps:
                verb, _, rest = step.partition(" ")
                if verb in verbs:
                    verbs[verb](rest)
                else:
                    (browser.command if step.startswith("/") else browser.say)(step)
        finally:
            browser.screenshot(picture)


if __name__ == "__main__":
    main()
