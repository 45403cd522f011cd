EXTRA = [
    (3, {"mode": "byo-yomi", "seconds": 2, "extra": 1, "periods": 2}),
    (2, {"mode": "delay", "seconds": 43200, "extra": 1}),
    (0, {"mode": "per-turn", "seconds": 1}),
]
