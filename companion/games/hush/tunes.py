"""The sounds of the wolf and his neighbours. He is a cartoon: high, round and never a growl."""

from companion.art.tunes import (
    A5,
    BELL,
    BREATH,
    C5,
    C6,
    D5,
    E5,
    G5,
    HOWL,
    HUM,
    KNOCK,
    SNORE,
    WHISTLE,
    Note,
    Tune,
    played_on,
)


def _patter(*pitches: int) -> Tune:
    return tuple(note for hz in pitches for note in (Note(hz, 0.035, KNOCK), (0, 0.03)))


# Each lasts 1.2 s: in through the nose, and out with a sigh, a whistle or a "mi-mi-mi".
SNORES: tuple[Tune, ...] = (
    (Note(115, 0.6, SNORE, glide=(150,)), (0, 0.1), Note(850, 0.5, BREATH, glide=(500,), loudness=0.5)),
    (Note(125, 0.6, SNORE, glide=(165,)), (0, 0.1), Note(950, 0.5, WHISTLE, glide=(600,), loudness=0.4)),
    (
        Note(120, 0.6, SNORE, glide=(135, 170)),
        (0, 0.12),
        *(Note(hz, 0.12, WHISTLE, loudness=0.4) for hz in (950, 880, 810, 740)),
    ),
)
# 0.7 s: a snort and "hm?", two sniffs and "hm?", a yawn.
STIRS: tuple[Tune, ...] = (
    (Note(140, 0.22, SNORE, glide=(200,)), (0, 0.13), Note(220, 0.35, HUM, glide=(230, 370))),
    (
        *(Note(750, 0.09, BREATH, glide=(950,), loudness=0.7), (0, 0.07)) * 2,
        (0, 0.05),
        Note(250, 0.33, HUM, glide=(240, 400)),
    ),
    (Note(260, 0.55, HUM, glide=(420, 380, 230)), (0, 0.05), Note(260, 0.1, HUM, glide=(330,))),
)
# 1.3 s: "a-wooo", "ow-ow-owooo", and one whose voice cracks.
HOWLS: tuple[Tune, ...] = (
    (Note(350, 0.2, HUM, glide=(392,)), Note(392, 1.1, HOWL, glide=(E5, 698, 698, E5, D5, 466))),
    (
        *(Note(440, 0.15, HOWL, glide=(E5, D5)), (0, 0.05)) * 2,
        Note(440, 0.9, HOWL, glide=(740, G5, 740, E5, C5)),
    ),
    (
        Note(370, 1.05, HOWL, glide=(D5, 622, 622, A5, A5, 622, C5)),
        (0, 0.1),
        Note(D5, 0.15, HOWL, glide=(988,)),
    ),
)
# 0.6 s: little feet, and a slide back to the start.
SCAMPERS: tuple[Tune, ...] = (
    (*_patter(1500, 1200, 1400, 1100, 1300, 1000), Note(1200, 0.21, WHISTLE, glide=(600,))),
    (Note(900, 0.145, WHISTLE, glide=(1600,)), *_patter(1600, 1300, 1450, 1150, 1300, 1000, 850)),
)
# 1 s: nobody was seen.
LULLABIES: tuple[Tune, ...] = (
    played_on(BELL, (G5, 0.25), (E5, 0.25), (C5, 0.5)),
    played_on(BELL, (C6, 0.2), (G5, 0.2), (A5, 0.2), (G5, 0.4)),
)
