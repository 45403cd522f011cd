# Needs openscad, xvfb and graphviz from the system, and wireviz and pillow from pip.
PYTHON ?= python3
BUILD := build
THINGS := box paddle
STLS := $(foreach thing,$(THINGS) box-zero,$(BUILD)/$(thing)-tray.stl) $(THINGS:%=$(BUILD)/%-lid.stl)
OPENSCAD := openscad --quiet --hardwarnings
CAMERA_box := 62,55,22,52,0,-32,400
CAMERA_paddle := 40,59,20,44,0,22,380
SHRINK = $(PYTHON) -c 'import sys; from PIL import Image; \
	image = Image.open(sys.argv[1]).convert("RGB"); image.thumbnail(($(1), 2000)); \
	image.quantize(64, Image.Quantize.FASTOCTREE).save(sys.argv[2], optimize=True)'

.PHONY: all pictures stl fit wheels
.DELETE_ON_ERROR:
all: pictures stl fit

pictures: $(THINGS:%=pictures/%-wiring.png) $(THINGS:%=pictures/%-case.png)
stl: $(STLS)

pictures/%-wiring.png: wiring/%.yml | $(BUILD)
	wireviz --format p --output-dir $(BUILD) --output-name $*-wiring $<
	$(call SHRINK,900) $(BUILD)/$*-wiring.png $@

pictures/%-case.png: cases/%.scad cases/shell.scad | $(BUILD)
	xvfb-run -a $(OPENSCAD) --colorscheme Tomorrow --imgsize 1400,1100 --camera $(CAMERA_$*) -o $(BUILD)/$*-case.png $<
	$(call SHRINK,560) $(BUILD)/$*-case.png $@

$(BUILD)/box-zero-tray.stl: cases/box.scad cases/shell.scad | $(BUILD)
	$(OPENSCAD) -D 'part="tray"' -D 'board="zero"' -o $@ $<

$(BUILD)/%-tray.stl: cases/%.scad cases/shell.scad | $(BUILD)
	$(OPENSCAD) -D 'part="tray"' -o $@ $<

$(BUILD)/%-lid.stl: cases/%.scad cases/shell.scad | $(BUILD)
	$(OPENSCAD) -D 'part="lid"' -o $@ $<

# The overlap of a case with the parts inside it must be empty.
CLASH = openscad -D 'part="clash"' -o $(BUILD)/clash.stl $(1) 2>&1 | grep 'top level object is empty'
fit: | $(BUILD)
	$(call CLASH,cases/box.scad)
	$(call CLASH,cases/box.scad -D 'board="zero"')
	$(call CLASH,cases/paddle.scad)

# Every dependency must install on a Pi without a compiler. lgpio, RPi.GPIO and spidev come from Pi OS.
wheels: | $(BUILD)
	for python in 3.11 3.13; do \
		$(PYTHON) -m pip download --quiet --dest $(BUILD)/wheels --only-binary :all: --python-version $$python \
			$(foreach tag,2014 _2_28 _2_34,--platform manylinux$(tag)_aarch64) .. || exit 1; \
	done

$(BUILD):
	mkdir -p $@
