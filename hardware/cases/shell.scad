// What both cases share: a rounded tray, and a lid held by four screws. All sizes are in mm.
// The origin is the inside of the tray's front left corner, on its floor.

wall = 2.4;
lid_thickness = 2.4;
corner_radius = 3;
post_diameter = 8;
post_depth = 9;
screw_pilot = 2.1;      // M2.5 self-tapping
screw_clearance = 2.8;
engraving = 0.6;
font = "DejaVu Sans:style=Bold";
nudge = 0.01;           // keeps a cut from sharing a face with what it cuts
$fn = 32;

module outline(size, grow) offset(corner_radius + grow) offset(-corner_radius) square([size.x, size.y]);

module at_corners(size) {
    inset = post_diameter / 2 - 0.5;
    for (x = [inset, size.x - inset], y = [inset, size.y - inset]) translate([x, y]) children();
}

// Posts hang from the rim and taper into the corner, so that a board can sit beneath one.
module posts(size) difference() {
    intersection() {
        linear_extrude(size.z) outline(size, wall / 2);
        for (x = [0, 1], y = [0, 1]) translate([x * size.x, y * size.y, size.z - post_depth])
            mirror([x, 0, 0]) mirror([0, y, 0]) hull() {
                linear_extrude(post_depth) translate([-1, -1]) square(post_diameter);
                translate([-1, -1, -post_diameter]) cube(1);
            }
    }
    translate([0, 0, size.z - post_depth]) at_corners(size) cylinder(d = screw_pilot, h = post_depth + nudge);
}

module tray(size) {
    difference() {
        translate([0, 0, -wall]) linear_extrude(size.z + wall) outline(size, wall);
        linear_extrude(size.z + nudge) outline(size, 0);
    }
    posts(size);
}

// Its children are the flat shapes to cut out.
module lid(size) linear_extrude(lid_thickness) difference() {
    outline(size, wall);
    at_corners(size) circle(d = screw_clearance);
    children();
}

module standoff(height, diameter, pilot) difference() {
    translate([0, 0, -nudge]) cylinder(d = diameter, h = height);
    cylinder(d = pilot, h = height);
}

module label(words, at, size) translate([at.x, at.y, lid_thickness - engraving])
    linear_extrude(engraving + nudge) text(words, size, font, halign = "center", valign = "center", $fn = 8);
