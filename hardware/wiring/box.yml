# The full box. Pin numbers are positions on the Pi's 40-pin header; GPIO labels are BCM numbers.
metadata:
  title: Table Companion box

options:
  fontname: DejaVu Sans

connectors:
  Pi:
    type: Raspberry Pi header
    show_pincount: false
    pins:      [1,   3,     5,     9,   11,     14,  13,     15,     25,  16,     20,  36,     39,  32,     34]
    pinlabels: [3V3, GPIO2, GPIO3, GND, GPIO17, GND, GPIO27, GPIO22, GND, GPIO23, GND, GPIO16, GND, GPIO12, GND]
  OLED:
    type: 128x64 I2C OLED
    pinlabels: [VCC, SDA, SCL, GND]
    notes: Go by the labels;<br/>the order varies.
  Knob:
    type: EC11 encoder with push switch
    pinlabels: [A, Common, B, Push, Push return]
  Back:
    type: 12 mm button
    pinlabels: [Switch, Return]
  Go:
    type: 30 mm arcade button
    pinlabels: [Switch, Return]
  Buzzer:
    type: Passive piezo
    pinlabels: [Plus, Minus]
    notes: 220 Ω in series<br/>with Plus.

cables:
  OLED lead: {colors: [RD, BU, YE, BK], length: 0.2}
  Knob lead: {colors: [GN, BK, VT, OG, BK], length: 0.2}
  Back lead: {colors: [GY, BK], length: 0.2}
  Go lead: {colors: [WH, BK], length: 0.2}
  Buzzer lead: {colors: [BN, BK], length: 0.2}

connections:
  - [Pi: [1, 3, 5, 9], OLED lead: [1-4], OLED: [VCC, SDA, SCL, GND]]
  - [Pi: [11, 14, 13, 15, 25], Knob lead: [1-5], Knob: [A, Common, B, Push, Push return]]
  - [Pi: [16, 20], Back lead: [1-2], Back: [Switch, Return]]
  - [Pi: [36, 39], Go lead: [1-2], Go: [Switch, Return]]
  - [Pi: [32, 34], Buzzer lead: [1-2], Buzzer: [Plus, Minus]]
