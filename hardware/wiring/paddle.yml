# A paddle. Pin numbers are positions on the Pico's edge.
metadata:
  title: Table Companion paddle

options:
  fontname: DejaVu Sans

connectors:
  Pico:
    type: Raspberry Pi Pico
    show_pincount: false
    pins:      [4,   5,   6,   7,   9,   10,  11,  20,   18]
    pinlabels: [GP2, GP3, GP4, GP5, GP6, GP7, GP8, GP15, GND]
  Keypad:
    type: 3x4 membrane keypad
    pinlabels: [Row 1, Row 2, Row 3, Row 4, Column 1, Column 2, Column 3]
    notes: Pin 1 is on the left, keys<br/>facing you and tail down.
  LED:
    type: 3 mm diffused
    pinlabels: [Anode, Cathode]
    notes: 1 kΩ in series with the<br/>anode (the longer leg).

cables:
  Keypad lead: {colors: [BN, RD, OG, YE, GN, BU, VT], length: 0.06}
  LED lead: {colors: [WH, BK], length: 0.1}

connections:
  - - Pico: [4, 5, 6, 7, 9, 10, 11]
    - Keypad lead: [1-7]
    - Keypad: [Row 1, Row 2, Row 3, Row 4, Column 1, Column 2, Column 3]
  - [Pico: [20, 18], LED lead: [1-2], LED: [Anode, Cathode]]
