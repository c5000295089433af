"""The front door: one table of commands, of which the terminal, the API and the studio are three views."""
