"""Speech, from clips made ahead of time."""

FOLDER = "voice"  # in the data folder
