EXTRA = [(1, {"dice": "real"}), (2, {"mode": "competitive", "dice": "real"})]
