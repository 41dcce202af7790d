"""One hand of play, move by move: turns, furiten and fouls."""
