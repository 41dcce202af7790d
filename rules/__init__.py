"""Mahjong and nothing else: no Discord, database, clock or sentences."""
