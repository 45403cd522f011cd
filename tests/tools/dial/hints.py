EXTRA = [
    (0, {"preset": "none", "sections": "Dawn, A very long afternoon, Ночь", "laps": 3}),
    (1, {"preset": "none", "count": 36}),
]
