if(NOT ZEDCADE_GAMES)
  return()
endif()

zedcade_test(keys terminal_host)
zedcade_test(page terminal_host headless)
