# libFuzzer targets. In a build with clang's sanitizers each gets a brief seeded run as a test; with
# fuzzer-no-link among them, coverage guides it. Other builds only compile them. For a long run:
#
#     tools/configure build/fuzz -DCMAKE_C_COMPILER=clang -DZEDCADE_TESTS=ON \
#         -DZEDCADE_SANITIZE=address,undefined,fuzzer-no-link
#     cmake --build build/fuzz --target pgn_fuzz
#     build/fuzz/tests/fuzz/pgn_fuzz -max_total_time=600 SCRATCH-FOLDER tests/fuzz/seeds/pgn

# zedcade_fuzzer(NAME [LIBRARY...]): NAME_fuzz.c, which starts from the files in seeds/NAME, and
# in NAME_samples if that names a folder.
function(zedcade_fuzzer name)
  if(ZEDCADE_SANITIZE MATCHES address AND CMAKE_C_COMPILER_ID STREQUAL Clang)
    add_executable(${name}_fuzz ${name}_fuzz.c)
    # libFuzzer refuses to run unless something reports coverage.
    target_compile_options(${name}_fuzz PRIVATE -fsanitize=fuzzer)
    target_link_options(${name}_fuzz PRIVATE -fsanitize=fuzzer)
    set(found ${CMAKE_CURRENT_BINARY_DIR}/found/${name})
    # What the last run found would send this one another way.
    add_test(NAME ${name}_fuzz
             COMMAND sh -c [[rm -rf "$0" && mkdir -p "$0" && exec "$@"]] ${found}
                     $<TARGET_FILE:${name}_fuzz> -seed=1978 -runs=3000 -max_len=1024 ${found}
                     ${CMAKE_CURRENT_SOURCE_DIR}/seeds/${name} ${${name}_samples})
    add_dependencies(unit_tests ${name}_fuzz)
    set_tests_properties(${name}_fuzz PROPERTIES LABELS unit TIMEOUT 600)
  else()
    add_library(${name}_fuzz OBJECT ${name}_fuzz.c)
  endif()
  target_link_libraries(${name}_fuzz PRIVATE ${ARGN})
endfunction()

set(record_samples ${PROJECT_SOURCE_DIR}/tests/data/format-1)
set(settings_samples ${record_samples})

zedcade_fuzzer(fen notation)
zedcade_fuzzer(san notation)
zedcade_fuzzer(pgn notation)
zedcade_fuzzer(epd notation)
zedcade_fuzzer(review analysis)
zedcade_fuzzer(uci sargon_commands)
if(ZEDCADE_GAMES)
  zedcade_fuzzer(record registry headless)
  zedcade_fuzzer(link registry headless)
  zedcade_fuzzer(study registry headless)
  zedcade_fuzzer(order registry headless)
  zedcade_fuzzer(settings registry headless)
  zedcade_fuzzer(archive memory_storage registry headless)
  zedcade_fuzzer(keys terminal_host)
endif()
