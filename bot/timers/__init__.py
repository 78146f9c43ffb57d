"""Pings, reminders and the clock, and the hours in which they run."""
