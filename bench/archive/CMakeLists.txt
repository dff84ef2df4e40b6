if(ZEDCADE_GAMES)
  add_custom_target(bench_archive
    COMMAND ${CMAKE_COMMAND} -E env ZEDCADE_BUILD=${PROJECT_BINARY_DIR}
            node ${CMAKE_CURRENT_SOURCE_DIR}/size.js
    USES_TERMINAL VERBATIM)
  add_dependencies(bench_archive web zedcade)
endif()
