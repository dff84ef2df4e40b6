if(ZEDCADE_GAMES)
  zedcade_library(cube_solver cube)
endif()
