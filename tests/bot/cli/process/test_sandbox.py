import aiohttp

from bot.cli.process.sandbox import open_sandbox


async def test_an_action_is_taken_while_the_clock_moves(monkeypatch):
    monkeypatch.setattr("bot.cli.process.sandbox.TICK_SECONDS", 0)  # so that it always does
    async with open_sandbox() as preview:
        address, _, capability = preview.url.partition("#")
        headers = {"X-Simcord-Capability": capability}
        async with aiohttp.ClientSession(address, headers=headers, raise_for_status=True) as http:
            page = await (await http.post("/api/pages", json={})).json()
            http.headers["X-Simcord-Context"] = page["context"]["id"]
            refresh = {
                "kind": "refresh",
                "protocol_version": 3,
                "generation": page["context"]["generation"],
                "bot_generation": page["botGeneration"],
            }
            for number in range(1, 11):
                action = refresh | {"sequence": number, "request_id": str(number)}
                receipt = await (await http.post("/api/action", json=action)).json()
                assert receipt["settlement"] == "settled"
