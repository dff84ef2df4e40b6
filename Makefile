# The commands that people type. CMake does the building.

BUILD  ?= build
PREFIX ?= /usr/local
JOBS   ?= $(shell getconf _NPROCESSORS_ONLN 2>/dev/null || echo 2)

# Debian keeps its chess programs off the usual path.
export PATH := $(PATH):/usr/games

MAKEFLAGS += --no-print-directory
.NOTPARALLEL:

configure = tools/configure $(BUILD) $(if $(CI),-DZEDCADE_WERROR=ON)
compile   = cmake --build $(BUILD) --parallel $(JOBS) --target
run_tests = ctest --output-on-failure --no-tests=error --parallel $(JOBS) --test-dir
# This starts in the time that the plain tests spend waiting; a second call shows any error.
compile_sanitized = cmake --build $(BUILD)/sanitized --parallel $(JOBS) --target unit_tests

# The tests that run the engines on several threads.
threaded = exact_search differential improved_request review library

# Not every shell expands the tilde in PREFIX=~/.local.
prefix = $(PREFIX:~/%=$(HOME)/%)
# The page and the images are installed only where they were built, and then brought up to date.
extras = $(if $(wildcard $(BUILD)/web/*.html),web) $(if $(wildcard $(BUILD)/z80/*),z80)
# After `sudo make install` this file would be root's, and would stop the next `make package`.
forget_manifest = rm -f $(BUILD)/install_manifest.txt

.PHONY: all run check test test-full lint bench web z80 install uninstall package clean

all:
	@$(configure)
	@$(compile) installable

run:
	@tools/setup play
	@$(configure)
	@$(compile) zedcade
	@$(BUILD)/zedcade

check:
	@$(configure) -DZEDCADE_TESTS=ON
	@$(compile) all
	@$(run_tests) $(BUILD) --label-regex '^unit$$' --label-exclude lengthy

test:
	@tools/setup play web z80 test
	@$(configure) -DZEDCADE_TESTS=ON
	@$(compile) all web z80
	@tools/configure $(BUILD)/sanitized -DCMAKE_C_COMPILER=clang -DZEDCADE_TESTS=ON \
	    -DZEDCADE_SANITIZE=address,undefined $(if $(CI),-DZEDCADE_WERROR=ON)
	@nice -n 19 $(compile_sanitized) >/dev/null & $(run_tests) $(BUILD); status=$$?; wait; exit $$status
	@$(compile_sanitized)
	@$(run_tests) $(BUILD)/sanitized --label-regex '^unit$$'

test-full:
	@tools/setup play web z80 test full
	@$(configure) -DZEDCADE_TESTS=ON
	@$(compile) all web z80
	@ZEDCADE_TEST_FULL=1 $(if $(DATA),ZEDCADE_TEST_OUTSIDE="$(abspath $(DATA))") $(run_tests) $(BUILD)
	@tools/configure $(BUILD)/threads -DCMAKE_C_COMPILER=clang -DZEDCADE_TESTS=ON -DZEDCADE_SANITIZE=thread
	@cmake --build $(BUILD)/threads --parallel $(JOBS) --target $(threaded:%=%_test)
	@for test in $(threaded); do $(run_tests) $(BUILD)/threads --tests-regex "^$$test\$$" || exit; done

lint:
	@tools/setup play web z80 test lint
	@$(configure) -DZEDCADE_TESTS=ON
	@$(compile) all
	@tools/lint $(BUILD) $(JOBS)

bench:
	@tools/setup play web z80 test
	@$(configure) -DZEDCADE_TESTS=ON
	@$(compile) all web z80
	@bench/speed/speed.js --engine $(BUILD)/sargon $(if $(PEER),--peer "$(PEER)")
	@for part in cube archive window web z80; do $(compile) bench_$$part || exit; done

web z80:
	@tools/setup build $@
	@$(configure)
	@$(compile) $@

install:
	@$(configure)
	@$(compile) installable $(extras)
	@DESTDIR="$(DESTDIR)" cmake --install $(BUILD) --prefix "$(prefix)"
	@$(forget_manifest)

uninstall: all
	@DESTDIR="$(DESTDIR)" tools/uninstall $(BUILD) "$(prefix)"
	@$(forget_manifest)

package:
	@tools/setup play web z80 package
	@$(configure)
	@$(compile) installable web z80
	@tools/package $(BUILD) $(BUILD)

clean:
	rm -rf $(BUILD)
