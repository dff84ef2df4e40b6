if(ZEDCADE_GAMES)
  zedcade_program(zedcade app_common modern_host window_host terminal_host text_host snapshot)
endif()
