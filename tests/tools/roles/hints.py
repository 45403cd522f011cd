EXTRA = [(4, {"cast": "custom", "roles": "Wolf x2, Seer, Fool, Mayor, Cook", "sees": "Wolf sees Wolf, Seer sees Fool"})]
