// The full box. Modules differ between makers: measure yours and change the sizes below.
include <shell.scad>

part = "assembled"; // [assembled, tray, lid, clash]
board = "full";     // [full, zero]

inside = [124, 110, 44];

/* [Raspberry Pi] */
pi_size = board == "zero" ? [65, 30] : [85, 56];
pi_hole_inset = 3.5;
pi_hole_spacing = [58, pi_size.y - 2 * pi_hole_inset];
pi_standoff = 4;
pi_thickness = 1.6;
pi_gap = 1.5;
pi_ports_height = board == "zero" ? 4 : 16.5;
power_slot = [60, 13];

/* [2.42 inch OLED] */
oled_centre = [62, 79];
oled_board = [71, 44, 7];
oled_window = [58, 30];
oled_hole_spacing = [66, 38.5];
oled_hole = 2.8;

/* [Controls] */
controls_y = 28;
back_x = 22;
back_hole = 12.4;
knob_x = 55;
knob_hole = 7.4;
go_x = 95;
go_hole = 30.2;
go_depth = 38;
buzzer_centre = [110, 79];
buzzer_diameter = 14;

assert(go_depth < inside.z, "The box is too shallow for the go button.");
assert(oled_window.x < oled_hole_spacing.x - oled_hole, "The OLED's window cuts into its screw holes.");

// The Pi lies in the back left corner: power socket to the back, USB sockets to the left.
module at_pi() translate([pi_size.x + pi_gap, inside.y - pi_gap]) rotate(180) children();

module at_pi_holes() at_pi() for (x = [0, pi_hole_spacing.x], y = [0, pi_hole_spacing.y])
    translate([x + pi_hole_inset, y + pi_hole_inset]) children();

module box_tray() {
    through = wall + pi_gap + 1;
    difference() {
        tray(inside);
        at_pi() translate([3, -through, pi_standoff - 2]) cube([power_slot.x, through, power_slot.y]);
        if (board == "full") at_pi() translate([pi_size.x, 1, pi_standoff])
            cube([through, pi_size.y - 1, pi_thickness + pi_ports_height + 1]);
        for (y = [20 : 8 : inside.y - 20]) translate([inside.x - 1, y, 10]) cube([wall + 2, 2.5, 22]);
    }
    at_pi_holes() standoff(pi_standoff, 5.5, screw_pilot);
}

module labels() {
    label("BACK", [back_x, 6], 4);
    label("OK", [knob_x, 6], 4);
    label("GO", [go_x, 6], 4);
}

module box_lid() difference() {
    union() {
        lid(inside) {
            translate(oled_centre) {
                square(oled_window, center = true);
                for (x = [-1, 1], y = [-1, 1])
                    translate([x * oled_hole_spacing.x, y * oled_hole_spacing.y] / 2) circle(d = oled_hole);
            }
            translate([back_x, controls_y]) circle(d = back_hole);
            translate([knob_x, controls_y]) circle(d = knob_hole);
            translate([go_x, controls_y]) circle(d = go_hole);
            translate(buzzer_centre) for (angle = [0 : 60 : 300]) rotate(angle) translate([3, 0]) circle(d = 1.8);
        }
        translate([buzzer_centre.x, buzzer_centre.y, nudge]) mirror([0, 0, 1])
            standoff(4, buzzer_diameter + 3, buzzer_diameter + 0.4);
    }
    labels();
}

// The room that the bought parts take.
module contents() {
    color("seagreen") at_pi() translate([0, 0, pi_standoff]) {
        cube([pi_size.x, pi_size.y, pi_thickness]);
        if (board == "full") translate([pi_size.x - 18, 2, 0]) cube([21, 53, pi_thickness + pi_ports_height]);
        translate([7, pi_size.y - 6, 0]) cube([51, 5, 28]); // the header, with leads on it
    }
    translate([0, 0, inside.z - nudge]) {
        color("midnightblue") translate([oled_centre.x, oled_centre.y, -oled_board.z / 2]) cube(oled_board, true);
        color("dimgray") translate([back_x, controls_y, -20]) cylinder(d = 12, h = 28);
        color("silver") translate([knob_x, controls_y]) {
            translate([0, 0, -8]) cylinder(d = 7, h = 14);
            translate([0, 0, 5]) cylinder(d = 20, h = 14);
        }
        color("tomato") translate([go_x, controls_y, -go_depth]) cylinder(d = 30, h = go_depth + 9);
    }
}

module lid_in_place() translate([0, 0, inside.z]) box_lid();

if (part == "tray") translate([0, 0, wall]) box_tray();
else if (part == "lid") rotate([180, 0, 0]) translate([0, 0, -lid_thickness]) box_lid();
else if (part == "clash") intersection() { contents(); union() { box_tray(); lid_in_place(); } }
else {
    color("burlywood") render() box_tray();
    color("wheat") render() lid_in_place();
    color("black") translate([0, 0, inside.z]) labels();
    contents();
}
