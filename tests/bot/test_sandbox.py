import pytest

from tests.browser import CHROMIUM, open_browser


@pytest.mark.skipif(not CHROMIUM, reason="chromium is not on the PATH")
def test_a_newcomer_in_a_real_browser():
    with open_browser() as browser:
        assert "You are furiten" in browser.timeline.inner_text()
        browser.say("/kan hand:1112444p111222z tile:4p riichi:true")
        assert "kan 4p" in browser.timeline.inner_text()
        browser.choose("WRC 2025")
        assert "tile:4p riichi:true rules:wrc2025" in browser.timeline.inner_text()
        browser.act_as("admin")
        browser.command("/ruleset use preset:tenhou")
        browser.command("/kan hand:1112444p111222z tile:1p riichi:true")
        assert "riichi:true rules:tenhou" in browser.timeline.inner_text()
