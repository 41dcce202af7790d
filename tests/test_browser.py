"""The sandbox as a newcomer meets it, in a real browser."""

import re

import pytest
from playwright.sync_api import expect

from tests.bot.vision.scenes import screenshot
from tests.browser import CHROMIUM, open_browser

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="needs chromium")


def test_type_a_bad_command_and_a_good_one_and_answer_a_daily_puzzle():
    with open_browser() as browser:
        browser.command("/kan hand:8z")
        expect(browser.timeline).to_contain_text("There is no tile 8z")
        expect(browser.page.locator("body")).not_to_contain_text("uncertain")
        browser.command("/kan hand:1112444s111222z tile:4s riichi:true")
        expect(browser.timeline).to_contain_text("You may not kan 4s")
        browser.click("Play")
        expect(browser.timeline).to_contain_text("1 of 3")
        browser.click(browser.timeline.locator(".button-label").last.inner_text())
        expect(browser.timeline).to_contain_text(re.compile("The answer:"))


def test_paste_a_command_try_other_rules_and_change_the_servers():
    with open_browser() as browser:
        expect(browser.timeline).to_contain_text("You are furiten")
        browser.say("/kan hand:1112444p111222z tile:4p riichi:true")
        browser.choose("WRC 2025")
        expect(browser.timeline).to_contain_text("tile:4p riichi:true rules:wrc2025")
        browser.act_as("admin")
        browser.command("/ruleset use preset:tenhou")
        browser.command("/kan hand:1112444p111222z tile:1p riichi:true")
        expect(browser.timeline).to_contain_text("riichi:true rules:tenhou")


def test_a_picture_is_ruled_on(tmp_path):
    (file := tmp_path / "hand.png").write_bytes(screenshot("2234567m234p789s"))
    with open_browser() as browser:
        browser.command(f"/waits picture:{file}")
        expect(browser.timeline).to_contain_text("Read from your picture")
