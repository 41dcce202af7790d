"""The running process: its start, its log, its stop, and the sandbox."""
