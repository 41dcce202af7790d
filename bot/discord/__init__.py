"""The client and what every cog shares: requests, errors, components, paging and timers."""
