"""glibc, the C library of most Linux systems, keeps the memory that a process frees, unless it is told."""

import ctypes
import platform

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3  # see mallopt(3)
LARGE_BLOCK = 250_000  # just under a TLS connection's buffer, of which a crowd leaves a hundred behind
MOST_KEPT_FREE = 1_000_000


def give_back_freed_memory() -> None:
    """What has been freed so far, and from now on every large block."""
    if platform.libc_ver()[0] == "glibc":
        libc = ctypes.CDLL(None)
        libc.mallopt(_M_MMAP_THRESHOLD, LARGE_BLOCK)
        libc.mallopt(_M_TRIM_THRESHOLD, MOST_KEPT_FREE)
        libc.malloc_trim(0)
