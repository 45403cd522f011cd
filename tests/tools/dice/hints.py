EXTRA = [(2, {"dice": "100d1000+999999", "bag": "Red x2, A very long name for a thing in the bag"})]
