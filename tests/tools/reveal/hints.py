EXTRA = [
    (4, {"kind": "word", "show": "tally"}),
    (16, {"kind": "player", "show": "winner", "question": "Who has been hiding the biscuits all this time?"}),
]
