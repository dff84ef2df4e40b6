add_library(shell_rig STATIC drawer.c player.c)
target_link_libraries(shell_rig PUBLIC modern_host picture test_support Threads::Threads)

foreach(name launcher chess boards invaders replay monkey picture)
  zedcade_test(shell_${name} shell_rig)
endforeach()

pkg_check_modules(SDL2 IMPORTED_TARGET sdl2)
if(ZEDCADE_WINDOW AND SDL2_FOUND)
  zedcade_test(window_events window_host modern_host PkgConfig::SDL2)
  set_tests_properties(window_events PROPERTIES LABELS system)
  add_test(NAME window COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/window.sh $<TARGET_FILE:zedcade>)
  set_tests_properties(window PROPERTIES LABELS system TIMEOUT 600)
endif()
