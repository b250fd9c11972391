# A firmware for Cortex-M4, and the whole way from samples to a tuned image.
# Give PLUGIN, built for arm-none-eabi-gcc, and OUT, a folder to work in.

SPARE = 600
TOOLS = ../../../tools
RUNTIME = ../../bench/firmware/runtime

CC = arm-none-eabi-gcc
CFLAGS = -Os -g -mcpu=cortex-m4 -mthumb -ffunction-sections -MD \
  -fplugin=$(PLUGIN) -fplugin-arg-loopcost-report=$(OUT)/reports/ \
  -fplugin-arg-loopcost-overrides=$(OUT)/app.loopcost
LDFLAGS = -nostartfiles --specs=nano.specs --specs=nosys.specs \
  -T $(RUNTIME)/arm.ld -Wl,--gc-sections,-z,noexecstack
OBJECTS = $(addprefix $(OUT)/,main.o signal.o radio.o arm.o)
VPATH = $(RUNTIME)

# Runs the image, and leaves its samples in $1.txt and its output in $1.log.
sample = cd $(OUT) && qemu-system-arm -M mps3-an547 -display none -serial none \
  -monitor none -semihosting -plugin ./sampler.so,out=$1.txt -kernel app.elf \
  < /dev/null 2> $1.log
figures = printf '%-8s%6s bytes %6s thousand instructions, checksum %s\n' $1 \
  $$(arm-none-eabi-size $(OUT)/app.elf | awk 'END { print $$1 }') \
  $$(wc -l < $(OUT)/$1.txt) $$(cat $(OUT)/$1.log)

.PHONY: demo image

demo: $(OUT)/sampler.so
	: > $(OUT)/app.loopcost
	@$(MAKE) -s image
	$(call sample,before)
	@$(call figures,before) > $(OUT)/figures.txt
	$(TOOLS)/loopcost-tune --elf $(OUT)/app.elf --samples $(OUT)/before.txt \
	  --reports $(OUT)/reports --size +$(SPARE) --build 'make image' \
	  -o $(OUT)/app.loopcost --html $(OUT)/tuning.html
	@echo; cat $(OUT)/app.loopcost; echo
	@$(call sample,after)
	@cat $(OUT)/figures.txt; $(call figures,after)
	@cmp $(OUT)/before.log $(OUT)/after.log

image: $(OUT)/app.elf

$(OUT)/app.elf: $(OBJECTS)
	$(CC) $(CFLAGS) $(LDFLAGS) $^ -o $@

$(OUT)/%.o: %.c $(PLUGIN)
	$(CC) $(CFLAGS) -c $< -o $@

$(OUT)/sampler.so: $(TOOLS)/qemu/sampler.c
	@mkdir -p $(OUT)
	cc -O2 -shared -fPIC $< -o $@

-include $(OBJECTS:.o=.d)
