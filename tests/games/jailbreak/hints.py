EXTRA = [(2, {"patrols": "double", "reinforcements": 12})]
