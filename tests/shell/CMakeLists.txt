add_library(shell_rig STATIC hands.c player.c)
target_link_libraries(shell_rig PUBLIC records_fixture memory_storage modern_host files_host picture spectrum_reader test_support Threads::Threads)

foreach(name launcher chess boards invaders replay my_games files monkey picture controls speech drawn_frames
    today today_chess today_games today_layout partner study arcade inside cube_kinds solved links)
  zedcade_test(shell_${name} shell_rig registry)
endforeach()
target_sources(shell_arcade_test PRIVATE ../invaders/bots.c)
zedcade_lengthy(shell_chess shell_today_layout shell_study)
zedcade_exhaustive(shell_monkey)

if(ZEDCADE_HAS_WINDOW)
  zedcade_test(window_events window_host PkgConfig::SDL2)
  zedcade_test(window_beeper window_host PkgConfig::SDL2)
  zedcade_test(window_appearance window_host PkgConfig::GIO)
  zedcade_test(painter shell_rig registry painter)
  # The layouts once more, in the system's real letters.
  add_executable(real_layout_test shell_today_layout_test.c)
  target_link_libraries(real_layout_test PRIVATE shell_rig registry painter)
  target_compile_definitions(real_layout_test PRIVATE REAL_LETTERS)
  add_test(NAME real_layout COMMAND real_layout_test)
  add_test(NAME window COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/window.sh $<TARGET_FILE:zedcade>)
  set_tests_properties(window_events window_beeper window_appearance painter real_layout window
                       PROPERTIES LABELS system TIMEOUT 600)
endif()
