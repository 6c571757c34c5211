"""The box's own dialogues: the first screen, the grown-ups' menu, the self-test and the notices."""
