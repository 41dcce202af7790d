"""Tiles, hands, readings, shanten, moves, the ruleset and the errors."""
