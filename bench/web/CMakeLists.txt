if(NOT ZEDCADE_GAMES)
  return()
endif()

add_executable(native_probe native_probe.c)
target_link_libraries(native_probe PRIVATE shell_sargon headless)

add_custom_target(bench_web
  COMMAND ${CMAKE_COMMAND} -E env ZEDCADE_BUILD=${PROJECT_BINARY_DIR}
          node ${CMAKE_CURRENT_SOURCE_DIR}/speed.js $<TARGET_FILE:native_probe>
  COMMAND ${CMAKE_COMMAND} -E env ZEDCADE_BUILD=${PROJECT_BINARY_DIR}
          node ${CMAKE_CURRENT_SOURCE_DIR}/partner.js
  USES_TERMINAL VERBATIM)
add_dependencies(bench_web web sargon native_probe)
