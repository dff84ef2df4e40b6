if(ZEDCADE_GAMES)
  # All but the registry, so that a test can link another.
  file(GLOB sources CONFIGURE_DEPENDS *.c)
  add_library(zedcade_commands OBJECT ${sources})
  target_link_libraries(zedcade_commands PUBLIC app_common modern_host window_host terminal_host
                                                text_host snapshot)
  add_executable(zedcade)
  target_link_libraries(zedcade PRIVATE zedcade_commands registry)
  set_target_properties(zedcade PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endif()
