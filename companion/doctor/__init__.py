"""Finds what is wrong with a build. It writes nothing of the box's, so it is safe to run as root."""
