"""Every use of simcord's private parts."""

import simcord
import simcord.interactions


def speed_up(monkeypatch):
    """Handlers that never suspend would wait out a 50 ms poll."""
    monkeypatch.setitem(simcord.Env._settle_internal.__kwdefaults__, "idle", 0.001)


def override_interactions(monkeypatch):
    """Returns a dict whose entries go into every later interaction, such as `locale`."""
    overrides, original = {}, simcord.interactions.base_payload

    def base_payload(*args, **kwargs):
        record, payload = original(*args, **kwargs)
        return record, payload | overrides

    monkeypatch.setattr(simcord.interactions, "base_payload", base_payload)
    return overrides


async def stop_bot(env):
    """simcord never closes a bot, and the next one needs the database."""
    await env.settle()
    await env._detach_bot()
    await env.bot.close()


def attachment_bytes(env, attachment):
    return env.backend.cdn.get(attachment.url)


def skip_time(env, seconds):
    """Moves the clock while no bot is attached."""
    env._move_clock(env._virtual_time + seconds)
