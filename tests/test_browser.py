"""The sandbox as a newcomer meets it, in a real browser."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser import CHROMIUM, open_browser


@pytest.mark.skipif(not CHROMIUM, reason="needs chromium")
def test_type_a_command_and_answer_a_daily_puzzle():
    with open_browser() as browser:
        browser.command("/kan hand:1112444s111222z tile:4s riichi:true")
        expect(browser.timeline).to_contain_text("You may not kan 4s")
        browser.click("Play")
        expect(browser.timeline).to_contain_text("1 of 3")
        browser.click(browser.timeline.locator(".button-label").last.inner_text())
        expect(browser.timeline).to_contain_text(re.compile("Right:|Not quite"))
