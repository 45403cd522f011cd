// A paddle. The shroud hides the keys and the LED from everyone but their owner.
include <shell.scad>

part = "assembled"; // [assembled, tray, lid, clash]

inside = [80, 118, 14];

/* [Membrane keypad] */
keypad = [70, 77, 1];
keypad_y = 26;
tail_slot = [22, 4];

/* [LED] */
led_centre = [40, 110];
led_hole = 3.2;

/* [Shroud] */
shroud_height = 42;
hood_reach = 26;    // how far the far wall leans over the keys; at 45 degrees it prints unsupported
shroud_mouth = 14;  // where the side walls begin

/* [Pico] */
pico_size = [21, 51, 1];
pico_hole_spacing = [11.4, 47];
pico_standoff = 3;
pico_pilot = 1.7;   // M2 self-tapping
usb_opening = [13, 9];

legend = ["6 STEADY   8 PATCH", "7 BACK-PADDLE", "* CLEAR   # ENTER"];

assert(keypad.x < inside.x, "The keypad is wider than the space inside the shroud.");
assert(keypad_y + keypad.y < led_centre.y - led_hole, "The keypad covers the LED.");

module at_pico() translate([inside.x / 2, inside.y - pico_size.y / 2 - 0.5]) children();

module paddle_tray() {
    difference() {
        tray(inside);
        translate([inside.x / 2, inside.y, pico_standoff + 2.3])
            cube([usb_opening.x, 3 * wall, usb_opening.y], center = true);
    }
    at_pico() for (x = [-1, 1], y = [-1, 1])
        translate([x * pico_hole_spacing.x, y * pico_hole_spacing.y] / 2) standoff(pico_standoff, 4, pico_pilot);
}

// The shroud seen from the side, as [along the paddle, height] points.
module shroud_profile(grow) let (far = inside.y + grow) polygon([
    [shroud_mouth, 0], [far, 0], [far, shroud_height - hood_reach],
    [far - hood_reach, shroud_height], [shroud_mouth + shroud_height / 2, shroud_height],
]);

module across(from, width) translate([from, 0, 0]) rotate([90, 0, 90]) linear_extrude(width) children();

module shroud() difference() {
    intersection() {
        across(-wall, inside.x + 2 * wall) shroud_profile(wall);
        linear_extrude(shroud_height) outline(inside, wall);
    }
    across(0, inside.x) for (shift = [[0, -nudge], [0, nudge], [-wall, 0]]) translate(shift) shroud_profile(0);
    at_corners(inside) translate([0, 0, -nudge]) cylinder(d = 5.5, h = shroud_height); // for a screwdriver
}

module labels() for (line = [0 : len(legend) - 1]) label(legend[line], [inside.x / 2, 17 - 6.5 * line], 3.8);

module paddle_lid() {
    difference() {
        lid(inside) {
            translate([inside.x / 2, keypad_y - tail_slot.y / 2]) square(tail_slot, center = true);
            translate(led_centre) circle(d = led_hole);
        }
        labels();
    }
    translate([0, 0, lid_thickness - nudge]) shroud();
}

// The room that the bought parts take.
module contents() {
    color("seagreen") at_pico() {
        translate([0, 0, pico_standoff + pico_size.z / 2]) cube(pico_size, center = true);
        translate([0, pico_size.y / 2 + 8, pico_standoff + 2.3]) cube([11, 16, 7], center = true); // USB plug
    }
    translate([(inside.x - keypad.x) / 2, keypad_y, inside.z + lid_thickness + nudge]) {
        color("dimgray") cube(keypad);
        for (row = [0 : 3], column = [0 : 2]) translate([14 + 21 * column, 65 - 17.7 * row, keypad.z]) {
            color("steelblue") cube([16, 14, 0.4], center = true);
            color("white") linear_extrude(0.4)
                text("123456789*0#"[3 * row + column], 7, font, halign = "center", valign = "center", $fn = 8);
        }
    }
    color("lime") translate([led_centre.x, led_centre.y, inside.z]) cylinder(d = 3, h = 5);
}

module lid_in_place() translate([0, 0, inside.z]) paddle_lid();

if (part == "tray") translate([0, 0, wall]) paddle_tray();
else if (part == "lid") paddle_lid();
else if (part == "clash") intersection() { contents(); union() { paddle_tray(); lid_in_place(); } }
else {
    color("burlywood") render() paddle_tray();
    color("wheat") render() lid_in_place();
    color("black") translate([0, 0, inside.z]) labels();
    contents();
}
