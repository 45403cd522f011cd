EXTRA = [(16, {"mode": "pad"}), (3, {"name": "Life", "start": 2, "min": 0, "max": 3})]
