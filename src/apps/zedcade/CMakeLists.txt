if(ZEDCADE_GAMES AND TARGET modern_host AND TARGET terminal_host)
  zedcade_program(zedcade app_common modern_host window_host terminal_host text_host snapshot)
endif()
