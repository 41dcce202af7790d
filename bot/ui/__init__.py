"""What every cog shares: messages, components, command descriptions and the error handler."""
