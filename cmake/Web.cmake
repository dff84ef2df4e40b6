# The browser page, built with clang for wasm32.
#
#   web_objects  compiles every layer below the hosts, which proves that they need no C library
#   web          links them and writes web/zedcade.html

find_program(WEB_CLANG NAMES clang clang-14)
find_program(WEB_LINKER NAMES wasm-ld wasm-ld-14)
find_program(WEB_OPTIMIZER wasm-opt)
find_program(WEB_PACKER zopfli)
find_program(WEB_BUNDLER esbuild)

if(NOT (WEB_CLANG AND WEB_LINKER AND WEB_OPTIMIZER AND WEB_PACKER AND WEB_BUNDLER))
  add_custom_target(web_objects
    COMMAND ${CMAKE_COMMAND} -E echo "The page needs clang, lld, binaryen, zopfli and esbuild; then run cmake again."
    COMMAND ${CMAKE_COMMAND} -E false VERBATIM)
  add_custom_target(web)
  add_dependencies(web web_objects)
  return()
endif()

include(${CMAKE_CURRENT_LIST_DIR}/CheckCompiler.cmake)
zedcade_check_compiler(check_clang wasm32 ${WEB_CLANG})

set(web_source ${PROJECT_SOURCE_DIR}/src/hosts/web)
set(web_output ${PROJECT_BINARY_DIR}/web)
set(web_work ${PROJECT_BINARY_DIR}/wasm)
file(MAKE_DIRECTORY ${web_output})

# Every browser that can unpack the page's gzip also has these.
set(web_features bulk-memory simd128 sign-ext)
list(TRANSFORM web_features PREPEND -m)
set(web_flags --target=wasm32 -std=c11 -ffreestanding -nostdlibinc -fvisibility=hidden
              ${web_features} ${ZEDCADE_WARNINGS} "-DZEDCADE_VERSION=\"${PROJECT_VERSION}\""
              -I${PROJECT_SOURCE_DIR}/src -I${ZEDCADE_GENERATED})
# Clang 14's own stdint.h wrongly makes UINT8_MAX unsigned. The native build keeps this warning.
list(APPEND web_flags -Wno-sign-compare)

set(web_patterns machine games engines notation analysis shell hosts/modern hosts/picture hosts/web)
list(TRANSFORM web_patterns REPLACE "(.+)" "${PROJECT_SOURCE_DIR}/src/\\1/*.c")
file(GLOB_RECURSE web_sources CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/src ${web_patterns})

set(seldom_run "appraisal|book|deepening|exact|geometry|improved|line|orders|puzzle|root")
set(web_objects)
foreach(source IN LISTS web_sources)
  set(object ${web_work}/${source}.o)
  get_filename_component(folder ${object} DIRECTORY)
  file(MAKE_DIRECTORY ${folder})
  # Speed where it is felt, and size elsewhere.
  set(level -Oz)
  if(source MATCHES "^(engines|hosts/picture)/" AND NOT source MATCHES "/(${seldom_run})[.]c$")
    set(level -O2)
  endif()
  add_custom_command(OUTPUT ${object}
    COMMAND ${WEB_CLANG} ${web_flags} ${level} -MD -MF ${object}.d
            -c ${PROJECT_SOURCE_DIR}/src/${source} -o ${object}
    DEPENDS ${PROJECT_SOURCE_DIR}/src/${source} art
    DEPFILE ${object}.d
    COMMENT "Compiling ${source} for wasm32" VERBATIM)
  list(APPEND web_objects ${object})
endforeach()
add_custom_target(web_objects DEPENDS ${web_objects})
add_dependencies(web_objects check_clang)

# The stack comes first, so that overflowing it traps instead of spoiling data. Only the functions
# named in imports.txt may be missing.
add_custom_command(OUTPUT ${web_work}/plain.wasm
  COMMAND ${WEB_LINKER} --no-entry --export-dynamic --stack-first
          -z stack-size=2097152 --allow-undefined-file=${web_source}/imports.txt
          ${web_objects} -o ${web_work}/plain.wasm
  DEPENDS ${web_objects} ${web_source}/imports.txt
  COMMENT "Linking the page's program" VERBATIM)

# Asyncify takes any call through a pointer for one that may wait, and slows down all that lead to
# it. Reading text, storing it and drawing never wait.
set(never_waiting "decoder_*,fields_*,pgn_*,record_*,entries_*,safe_file*,block_*,text_width,compose_*")
string(APPEND never_waiting ",draw_*,lay_out*,*scores_*,archive_*,have_bytes")
string(APPEND never_waiting ",*_draw_today,*_write_today,study_draw_*,link_*,summar*,options_*,settings_*")
add_custom_command(OUTPUT ${web_work}/zedcade.wasm
  COMMAND ${WEB_OPTIMIZER} ${web_work}/plain.wasm --asyncify
          --pass-arg=asyncify-imports@env.page_wait
          --pass-arg=asyncify-removelist@${never_waiting} -O2 --strip-producers
          -o ${web_work}/zedcade.wasm
  DEPENDS ${web_work}/plain.wasm
  COMMENT "Letting the page's program wait" VERBATIM)

file(GLOB web_page CONFIGURE_DEPENDS ${web_source}/page/*)
add_custom_command(OUTPUT ${web_output}/zedcade.html
  COMMAND ${PROJECT_SOURCE_DIR}/tools/make-page ${web_source}/page ${web_work}/zedcade.wasm
          ${web_output}/zedcade.html
  DEPENDS ${PROJECT_SOURCE_DIR}/tools/make-page ${web_page} ${web_work}/zedcade.wasm
  COMMENT "Writing web/zedcade.html" VERBATIM)
add_custom_target(web DEPENDS ${web_output}/zedcade.html)
add_dependencies(web web_objects)
