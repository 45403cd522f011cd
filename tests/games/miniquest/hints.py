EXTRA = [(3, {"quest": "9H"}), (2, {"quest": "4D", "dice": "real"})]
